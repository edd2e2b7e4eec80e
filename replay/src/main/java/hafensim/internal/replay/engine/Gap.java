package hafensim.internal.replay.engine;

/**
 * One thing that a verdict did not look at.
 *
 * @param what words that can follow "Not looked at:", with the reason
 */
public record Gap(String what, Kind kind) {
  public enum Kind {
    /** The verdict holds for the rest. */
    PART(Answer.FINE),
    /** The frames after the client's crash, which is itself a finding. */
    CRASH(Answer.FINDING),
    /** The very thing that the user asked about, such as a setting that the client lacks. */
    UNASKED(Answer.CANNOT_TELL),
    /** The replay could not go on, and the client is not to blame. */
    BLOCKED(Answer.CANNOT_TELL);

    /** The best that a verdict with such a gap can be. */
    final Answer best;

    Kind(Answer best) {
      this.best = best;
    }
  }
}
