package hafensim.internal.replay.client.guest.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * Tells the guest's replies from the text that its JVM, or an agent, prints on the same standard
 * output. Text has no zero byte, and a packet is small enough for a pipe to keep it in one piece.
 *
 * <pre>
 * packet  u8 0 | u16 length | u32 CRC-32 of the payload | payload
 * </pre>
 */
public final class Packets {
  private static final int MARK = 0;
  private static final int HEAD_BYTES = 7;
  private static final int MOST_PAYLOAD_BYTES = 4096 - HEAD_BYTES;
  private static final int MOST_LINE_BYTES = 4096;

  private Packets() {}

  /** Something else has written into the middle of a packet, or has written what is not text. */
  public static final class Garbled extends IOException {
    private static final long serialVersionUID = 1;
  }

  private static int checksum(byte[] bytes, int from, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, length);
    return (int) crc.getValue();
  }

  /** The guest's end. */
  public static final class Out extends OutputStream {
    private final OutputStream pipe;

    public Out(OutputStream pipe) {
      this.pipe = pipe;
    }

    @Override
    public void write(int one) throws IOException {
      write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      for (int done = 0; done < length; done += MOST_PAYLOAD_BYTES) {
        int size = Math.min(length - done, MOST_PAYLOAD_BYTES);
        pipe.write(
            ByteBuffer.allocate(HEAD_BYTES + size)
                .put((byte) MARK)
                .putShort((short) size)
                .putInt(checksum(bytes, from + done, size))
                .put(bytes, from + done, size)
                .array());
      }
    }
  }

  /** The engine's end. */
  public static final class In extends InputStream {
    private final DataInputStream pipe;
    private final Consumer<String> text;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private ByteBuffer payload = ByteBuffer.allocate(0);

    /** Passes on each line that is not in a packet. */
    public In(InputStream pipe, Consumer<String> text) {
      this.pipe = new DataInputStream(new BufferedInputStream(pipe));
      this.text = text;
    }

    @Override
    public int read() throws IOException {
      return fill() ? Byte.toUnsignedInt(payload.get()) : -1;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      if (length > 0 && !fill()) {
        return -1;
      }
      int size = Math.min(length, payload.remaining());
      payload.get(bytes, from, size);
      return size;
    }

    private boolean fill() throws IOException {
      while (!payload.hasRemaining()) {
        int next = pipe.read();
        if (next == MARK) {
          payload = ByteBuffer.wrap(packet());
        } else if (next < 0) {
          endLine();
          return false;
        } else {
          line.write(next);
          if (next == '\n' || line.size() == MOST_LINE_BYTES) {
            endLine();
          }
        }
      }
      return true;
    }

    private byte[] packet() throws IOException {
      int size = pipe.readUnsignedShort();
      if (size == 0 || size > MOST_PAYLOAD_BYTES) {
        throw new Garbled();
      }
      int expected = pipe.readInt();
      byte[] bytes = new byte[size];
      pipe.readFully(bytes);
      if (checksum(bytes, 0, size) != expected) {
        throw new Garbled();
      }
      return bytes;
    }

    private void endLine() {
      String whole = line.toString(UTF_8).stripTrailing();
      line.reset();
      if (!whole.isEmpty()) {
        text.accept(whole);
      }
    }
  }
}
