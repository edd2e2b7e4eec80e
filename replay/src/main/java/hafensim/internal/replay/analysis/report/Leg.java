package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.input.Motion;
import org.jspecify.annotations.Nullable;

/**
 * A stretch in which an object is drawn along a straight line at an even pace, or in one place. It
 * then stays at the line's end until the next leg.
 *
 * @param untilNanos the frame in which it reaches {@code to}
 * @param skipsNanos from when thinning has taken out what happened; {@link Trail#NEVER} if it has
 *     not
 */
record Leg(long fromNanos, long untilNanos, Place from, Place to, State state, long skipsNanos) {
  /** In the game's units. */
  record Place(double x, double y) {}

  /**
   * What does not change along a leg.
   *
   * @param sent where the server last put it
   * @param motion null if it is not known where it is drawn; the leg is then at the sent place
   */
  record State(String resource, Place sent, @Nullable Motion motion) {}

  Leg reaching(long nanos, Place place) {
    return new Leg(fromNanos, nanos, from, place, state, skipsNanos);
  }

  Leg skipping(long nanos) {
    return new Leg(fromNanos, untilNanos, from, to, state, Math.min(nanos, skipsNanos));
  }
}
