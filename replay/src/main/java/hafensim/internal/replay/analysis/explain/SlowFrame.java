package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.input.Observed;
import java.util.List;

/**
 * A frame that took too long, from its start to that of the next.
 *
 * @param usualNanos about how long the frames before it took
 * @param loading whether it came just after a login or a change of map
 * @param parts where its time went, the longest first; never empty
 */
record SlowFrame(long fromNanos, long toNanos, long usualNanos, boolean loading, List<Part> parts) {
  /**
   * The time that one cause took of a frame. Where it rests on samples, it is an estimate.
   *
   * @param origin tells it from others of its sort: a method, the owner of a lock, or why it is
   *     unknown
   */
  record Part(Holdup.Sort sort, String origin, long nanos, List<Observed.Sample> samples) {
    /** The same for parts that have one cause. */
    String subject() {
      return sort + " " + origin;
    }
  }

  long length() {
    return toNanos - fromNanos;
  }

  Part chief() {
    return parts.get(0);
  }

  long nanosOf(Holdup.Sort sort) {
    return parts.stream().filter(part -> part.sort() == sort).mapToLong(Part::nanos).sum();
  }

  /** The loop sleeps only if it is early, so one such sample shows that the limit is this low. */
  boolean paced() {
    return nanosOf(Holdup.Sort.PACING) > 0
        && length() - nanosOf(Holdup.Sort.COLLECTOR) - nanosOf(Holdup.Sort.ASLEEP)
            >= Observed.SLOW_FRAME_NANOS;
  }
}
