package hafensim.internal.recorder.wire;

import hafensim.internal.sim.Times;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts map fragments together into packets.
 *
 * <pre>
 * i32 packet id | u16 offset | u16 the packet's length | bytes
 * </pre>
 */
public final class Fragments {
  /** A client asks for a few dozen grids at a time. */
  static final int MAX_OPEN = 512;

  private static final long PATIENCE_NANOS = 10 * Times.SECOND;

  private static final class Open {
    final byte[] bytes;
    final BitSet filled = new BitSet();
    long lastNanos;

    Open(int length) {
      bytes = new byte[length];
    }
  }

  private final Map<Integer, Open> open = new HashMap<>();

  /**
   * Gives the packet, if this fragment makes it whole. One that does not fit its packet is skipped.
   */
  public byte @Nullable [] add(long nanos, byte[] fragment) throws Malformed {
    if (fragment.length < 8) {
      return null;
    }
    Cursor in = new Cursor(fragment);
    int id = in.int32();
    int offset = in.uint16();
    int length = in.uint16();
    byte[] part = in.rest();
    Open packet = Objects.requireNonNullElseGet(open.get(id), () -> new Open(length));
    if (offset + part.length > packet.bytes.length) {
      return null;
    }
    System.arraycopy(part, 0, packet.bytes, offset, part.length);
    packet.filled.set(offset, offset + part.length);
    packet.lastNanos = nanos;
    open.remove(id);
    open.values().removeIf(other -> nanos - other.lastNanos > PATIENCE_NANOS);
    if (packet.filled.cardinality() == packet.bytes.length) {
      return packet.bytes;
    }
    if (open.size() == MAX_OPEN) {
      throw new Malformed("more than the limit of " + MAX_OPEN + " map packets are unfinished");
    }
    open.put(id, packet);
    return null;
  }
}
