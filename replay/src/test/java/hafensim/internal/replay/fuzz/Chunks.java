package hafensim.internal.replay.fuzz;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Packet;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;

/** A log's framing, as hlog.proto has it, so that a test can put anything inside. */
final class Chunks {
  private Chunks() {}

  /** Where each chunk ends. */
  static List<Integer> ends(byte[] log) {
    List<Integer> ends = new ArrayList<>();
    for (int at = 0; at < log.length; ends.add(at)) {
      at += 40 + ByteBuffer.wrap(log).order(ByteOrder.LITTLE_ENDIAN).getInt(at + 24);
    }
    return ends;
  }

  /** With every checksum right. */
  static byte[] frame(int format, List<byte[]> chunks) throws IOException {
    Packet log = new Packet();
    for (int number = 0; number < chunks.size(); number++) {
      byte[] chunk = chunks.get(number);
      ByteArrayOutputStream deflated = new ByteArrayOutputStream();
      Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
      try (OutputStream out = new DeflaterOutputStream(deflated, deflater)) {
        out.write(chunk);
      }
      deflater.end();
      byte[] head =
          new Packet()
              .bytes(HexFormat.of().parseHex("1f8b08040000000000ff1400484c1000"))
              .int32(format)
              .int32(number)
              .int32(deflated.size())
              .toArray();
      log.bytes(head)
          .int32(crc(head))
          .bytes(deflated.toByteArray())
          .int32(crc(chunk))
          .int32(chunk.length);
    }
    return log.toArray();
  }

  static byte[] of(Proto.Chunk chunk) {
    return Proto.Log.newBuilder().addChunks(chunk).build().toByteArray();
  }

  static List<Proto.Chunk> in(byte[] log) throws IOException {
    return Proto.Log.parseFrom(new GZIPInputStream(new ByteArrayInputStream(log)).readAllBytes())
        .getChunksList();
  }

  private static int crc(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
