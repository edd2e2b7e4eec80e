package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.Times;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Numbers the reliable messages, and sends each until it is acknowledged.
 *
 * <pre>
 * u8 1 | u16 number | u8 type | bytes
 * </pre>
 */
final class MessageChannel {
  /** As many datagrams as a client's socket surely holds. */
  private static final int WINDOW = 64;

  /** Well under half of the numbers, so that old and new can be told apart. */
  private static final int MOST_IN_FLIGHT = 8192;

  private static final long RESEND_NANOS = Times.SECOND / 5;

  private final Consumer<byte[]> out;
  private final Queue<Payload> waiting = new ArrayDeque<>();
  private final Queue<byte[]> inFlight = new ArrayDeque<>();
  private int oldest;
  private long lastProgressNanos;

  MessageChannel(Consumer<byte[]> out) {
    this.out = out;
  }

  void add(Payload message) {
    waiting.add(message);
  }

  void acknowledge(int number, long now) {
    int count = (number - oldest + 1) & 0xffff;
    if (count > 0 && count <= inFlight.size()) {
      for (int i = 0; i < count; i++) {
        inFlight.remove();
      }
      oldest += count;
      lastProgressNanos = now;
    }
  }

  void flush(long now) {
    int room = WINDOW;
    if (inFlight.isEmpty()) {
      lastProgressNanos = now;
    } else if (now - lastProgressNanos >= RESEND_NANOS) {
      lastProgressNanos = now;
      inFlight.stream().limit(2 * WINDOW).forEach(out);
      // A client does not acknowledge a repeat, so only a new message makes up for a lost ack.
      room = Math.min(Math.max(WINDOW, inFlight.size() + 1), MOST_IN_FLIGHT);
    }
    while (!waiting.isEmpty() && inFlight.size() < room) {
      Payload message = waiting.remove();
      byte[] datagram =
          new Packet()
              .uint8(Request.MESSAGES)
              .uint16(oldest + inFlight.size())
              .uint8(message.type())
              .bytes(message.bytes().toArray())
              .toArray();
      inFlight.add(datagram);
      out.accept(datagram);
    }
  }

  boolean settled() {
    return waiting.isEmpty() && inFlight.isEmpty();
  }
}
