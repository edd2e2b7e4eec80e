package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Sends each object's deltas until they are acknowledged. A client drops a delta that a later one
 * has overtaken, so those of one object wait for each other, or share a datagram.
 */
final class ObjectChannel {
  private static final int OBJECT_DATA = 6;

  /** A client may hold an acknowledgement back for nearly this long. */
  private static final long RESEND_NANOS = Times.SECOND / 2;

  /** For one flush, so that a whole village at once does not overflow the client's socket. */
  private static final int MOST_DATAGRAMS = 16;

  /**
   * Deltas that have been sent together.
   *
   * @param frame the greatest of theirs, which is the one that a client acknowledges
   */
  private record Batch(int count, int frame) {}

  private static final class Line {
    final List<WireDelta> deltas = new ArrayList<>();
    final List<Batch> batches = new ArrayList<>();
    long sentNanos;
  }

  private final Consumer<byte[]> out;
  private final Map<Long, Line> lines = new LinkedHashMap<>();

  ObjectChannel(Consumer<byte[]> out) {
    this.out = out;
  }

  void add(WireDelta delta) {
    lines.computeIfAbsent(delta.id(), id -> new Line()).deltas.add(delta);
  }

  void acknowledge(Request.ObjectAck ack) {
    Line line = lines.get(ack.id());
    Batch batch =
        line == null
            ? null
            : line.batches.stream()
                .filter(each -> each.frame() == ack.frame())
                .findFirst()
                .orElse(null);
    if (line != null && batch != null) {
      line.deltas.subList(0, batch.count()).clear();
      line.batches.clear();
      if (line.deltas.isEmpty()) {
        lines.remove(ack.id());
      }
    }
  }

  void flush(long now) {
    Packet datagram = new Packet().uint8(OBJECT_DATA);
    int sent = 0;
    for (Line line : lines.values()) {
      if (!line.batches.isEmpty() && now - line.sentNanos < RESEND_NANOS) {
        continue;
      }
      line.sentNanos = now;
      datagram.bytes(batch(line));
      if (datagram.length() >= Loopback.USUAL_BYTES) {
        out.accept(datagram.toArray());
        datagram = new Packet().uint8(OBJECT_DATA);
        if (++sent == MOST_DATAGRAMS) {
          break;
        }
      }
    }
    if (datagram.length() > 1) {
      out.accept(datagram.toArray());
    }
  }

  private static byte[] batch(Line line) {
    Packet bytes = new Packet();
    int count = 0;
    int frame = Integer.MIN_VALUE;
    for (WireDelta delta : line.deltas) {
      if (count > 0 && bytes.length() + delta.bytes().length() > Loopback.MOST_BYTES) {
        break;
      }
      bytes.bytes(delta.bytes().toArray());
      count++;
      frame = Math.max(frame, delta.frame());
    }
    Batch batch = new Batch(count, frame);
    if (!line.batches.contains(batch)) {
      line.batches.add(batch);
    }
    return bytes.toArray();
  }

  boolean settled() {
    return lines.isEmpty();
  }
}
