package hafensim.internal.recorder.agent;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Observed;

/** Decides when to sample the stack of a session's frame thread. Only slow frames are sampled. */
final class Sampler {
  private static final long APART_NANOS = 50_000_000;

  /** A game that is slow all day gets four samples a second, which keeps its log small. */
  private static final long NANOS_A_SAMPLE = 250_000_000;

  private static final long MOST_SAVED_NANOS = 40 * NANOS_A_SAMPLE;

  private long savedNanos = MOST_SAVED_NANOS;
  private long lookedNanos;
  private long sampledNanos = -Times.MAX_NANOS;

  /** After a slow frame the next is sampled from its start, or only the ends of frames would be. */
  boolean isDue(Pace.Now frame, long nanos) {
    savedNanos = Math.min(savedNanos + nanos - lookedNanos, MOST_SAVED_NANOS);
    lookedNanos = nanos;
    long into = nanos - frame.beganNanos();
    boolean slow =
        into >= Observed.SLOW_FRAME_NANOS
            || (into >= 0 && frame.lastLengthNanos() >= Observed.SLOW_FRAME_NANOS);
    if (!slow
        || savedNanos < NANOS_A_SAMPLE
        || nanos - sampledNanos < Math.max(APART_NANOS, into / 4)) {
      return false;
    }
    savedNanos -= NANOS_A_SAMPLE;
    sampledNanos = nanos;
    return true;
  }
}
