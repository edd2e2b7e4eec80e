package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.List;

/**
 * The path of one object from its joining to its leaving. It uses few legs, which pass near the
 * object's position in every frame.
 */
final class Trail {
  static final long NEVER = Long.MAX_VALUE;

  /** How far a leg may pass from a frame's place, along each axis. A tile has 11. */
  static final double SLACK_UNITS = 0.25;

  /**
   * A longer frame or a longer step ends a leg, so that a stall or a jump is not drawn as a walk.
   */
  private static final long LONGEST_FRAME_NANOS = Times.SECOND / 4;

  private static final double LONGEST_STEP_UNITS = 22;

  /** The speeds along one axis with which the last leg passes near all its places so far. */
  private record Speeds(double least, double most) {
    static final Speeds ANY = new Speeds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    boolean reach(double units, double nanos) {
      return units / nanos >= least && units / nanos <= most;
    }

    Speeds past(double units, double nanos) {
      return new Speeds(
          Math.max(least, (units - SLACK_UNITS) / nanos),
          Math.min(most, (units + SLACK_UNITS) / nanos));
    }
  }

  final long gob;
  List<Leg> legs = new ArrayList<>(1);
  long leftNanos = NEVER;
  boolean player;
  private Speeds alongX = Speeds.ANY;
  private Speeds alongY = Speeds.ANY;

  Trail(long gob) {
    this.gob = gob;
  }

  long joinedNanos() {
    return legs.get(0).fromNanos();
  }

  Leg last() {
    return legs.get(legs.size() - 1);
  }

  /** Takes the time of this frame and of the one before. Returns whether that took a new leg. */
  boolean see(long nanos, long beforeNanos, Leg.Place place, Leg.State state) {
    if (!legs.isEmpty() && last().state().equals(state) && last().skipsNanos() == NEVER) {
      if (last().to().equals(place) || extend(nanos, beforeNanos, place)) {
        return false;
      }
    }
    legs.add(new Leg(nanos, nanos, place, place, state, NEVER));
    alongX = Speeds.ANY;
    alongY = Speeds.ANY;
    return true;
  }

  private boolean extend(long nanos, long beforeNanos, Leg.Place place) {
    Leg leg = last();
    double x = place.x() - leg.from().x();
    double y = place.y() - leg.from().y();
    double length = (double) (nanos - leg.fromNanos());
    if (leg.untilNanos() != beforeNanos
        || nanos - beforeNanos > LONGEST_FRAME_NANOS
        || StrictMath.hypot(place.x() - leg.to().x(), place.y() - leg.to().y()) > LONGEST_STEP_UNITS
        || length == 0
        || !alongX.reach(x, length)
        || !alongY.reach(y, length)) {
      return false;
    }
    legs.set(legs.size() - 1, leg.reaching(nanos, place));
    alongX = alongX.past(x, length);
    alongY = alongY.past(y, length);
    return true;
  }

  Trail with(List<Leg> others) {
    Trail copy = new Trail(gob);
    copy.legs = others;
    copy.leftNanos = leftNanos;
    copy.player = player;
    copy.alongX = alongX;
    copy.alongY = alongY;
    return copy;
  }
}
