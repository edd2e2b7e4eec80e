package hafensim.internal.recorder.probe;

import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Adds up the fields of movement, an object at a time. Several threads may add at once. */
public final class MotionTotals {
  private final AtomicInteger moving = new AtomicInteger();
  private final AtomicInteger checksum = new AtomicInteger();
  private volatile boolean unreadable;

  /** Gives whether it moves. */
  public boolean add(Object gob) {
    Object movement = GobMotion.movement(gob);
    if (movement == null || GobMotion.kind(movement) == Motion.STILL) {
      return false;
    }
    moving.incrementAndGet();
    Integer share = GobMotion.checksum(movement);
    if (share == null) {
      unreadable = true;
    } else {
      checksum.addAndGet(share);
    }
    return true;
  }

  /** Without the checksum, if it cannot be had. */
  public Map<BuiltInField, Datum> values() {
    Datum count = new Datum.Count(moving.get());
    return unreadable
        ? Map.of(BuiltInField.MOVES_COUNT, count)
        : Map.of(
            BuiltInField.MOVES_COUNT,
            count,
            BuiltInField.MOTION_CHECKSUM,
            new Datum.Count(Integer.toUnsignedLong(checksum.get())));
  }
}
