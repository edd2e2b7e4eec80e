package hafensim.internal.replay.engine;

/** The possible results of a verdict, from best to worst. */
public enum Answer {
  FINE(0),
  /** A failed check, a difference, a fault or a crash. */
  FINDING(1),
  CANNOT_TELL(2);

  private final int status;

  Answer(int status) {
    this.status = status;
  }

  /** The exit status. */
  public int status() {
    return status;
  }

  Answer orWorse(Answer other) {
    return other.status > status ? other : this;
  }
}
