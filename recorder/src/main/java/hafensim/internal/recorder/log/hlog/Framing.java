package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.wire.Malformed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a chunk as a gzip member. An extra field gives its length, so that a reader can tell a file
 * that was cut from one that was changed. This much is the same in every version of the format.
 *
 * <pre>
 *  0  1f 8b 08 04 00 00 00 00 00 ff   gzip, with an extra field
 * 10  u16 20 | "HL" | u16 16          the field's length, and its one subfield
 * 16  u32 format version | u32 chunk number | u32 deflated length
 * 28  u32 CRC-32 of the 28 bytes before it
 * 32  the deflated bytes | u32 their CRC-32, inflated | u32 inflated length
 * </pre>
 */
public final class Framing {
  public static final int FORMAT_VERSION = 4;
  public static final int SIGNATURE_LENGTH = 16;

  /** The writer keeps chunks to about half of this. */
  static final int MAX_CHUNK_BYTES = 2 << 20;

  private static final byte[] SIGNATURE =
      HexFormat.of().parseHex("1f8b08040000000000ff1400484c1000");
  private static final int HEAD = 32;
  private static final int TAIL = 8;

  private Framing() {}

  /** Whether a file that starts so is a log. A few wrong or missing bytes make it a damaged one. */
  public static boolean isLog(byte[] start) {
    int same = 0;
    for (int i = 0; i < start.length; i++) {
      same += start[i] == SIGNATURE[i] ? 1 : 0;
    }
    return same >= SIGNATURE_LENGTH - 2 || (start.length >= 4 && same == start.length);
  }

  static void write(OutputStream out, int number, byte[] chunk) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
    try (OutputStream compressor = new DeflaterOutputStream(deflated, deflater)) {
      compressor.write(chunk);
    } finally {
      deflater.end();
    }
    byte[] bytes = new byte[HEAD + deflated.size() + TAIL];
    ByteBuffer member = littleEndian(bytes);
    member.put(SIGNATURE).putInt(FORMAT_VERSION).putInt(number).putInt(deflated.size());
    member.putInt(crc(bytes, HEAD - 4));
    member.put(deflated.toByteArray()).putInt(crc(chunk, chunk.length)).putInt(chunk.length);
    out.write(bytes);
  }

  /** Reads the chunk of that number. Gives null if the file ends before the chunk does. */
  static byte @Nullable [] read(InputStream in, int number)
      throws IOException, Malformed, NewerFormat {
    byte[] headBytes = in.readNBytes(HEAD);
    if (headBytes.length < HEAD) {
      return null;
    }
    ByteBuffer head = littleEndian(headBytes);
    if (head.getInt(HEAD - 4) != crc(headBytes, HEAD - 4)) {
      throw new Malformed("its header fails its checksum");
    }
    // Each format has all of the one before.
    if (Integer.compareUnsigned(head.getInt(16), FORMAT_VERSION) > 0) {
      throw new NewerFormat(Integer.toUnsignedLong(head.getInt(16)));
    }
    if (head.getInt(20) != number) {
      throw new Malformed(
          "chunk " + Integer.toUnsignedString(head.getInt(20)) + " is in its place");
    }
    int length = bounded(head.getInt(24));
    byte[] body = in.readNBytes(length + TAIL);
    return body.length < length + TAIL ? null : inflate(body, length);
  }

  private static byte[] inflate(byte[] body, int length) throws Malformed {
    ByteBuffer tail = littleEndian(body);
    byte[] chunk = new byte[bounded(tail.getInt(length + 4))];
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(body, 0, length);
      if (inflater.inflate(chunk) == chunk.length
          && inflater.finished()
          && crc(chunk, chunk.length) == tail.getInt(length)) {
        return chunk;
      }
      throw new Malformed("it fails its checksum");
    } catch (DataFormatException e) {
      throw new Malformed("it does not inflate");
    } finally {
      inflater.end();
    }
  }

  private static int bounded(int length) throws Malformed {
    if (length < 0 || length > MAX_CHUNK_BYTES) {
      throw new Malformed("its length is past the limit of " + (MAX_CHUNK_BYTES >> 20) + " MiB");
    }
    return length;
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int crc(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  /** The chunk is whole, and of a format that this release does not know. */
  static final class NewerFormat extends Exception {
    private static final long serialVersionUID = 1;

    NewerFormat(long version) {
      super(
          "is in log format "
              + version
              + ", and this release reads up to format "
              + FORMAT_VERSION
              + "; it needs a newer hafensim");
    }
  }
}
