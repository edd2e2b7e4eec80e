package hafensim.internal.replay.engine;

/** Says whether a replay reproduced a crash that its log recorded. */
public enum Recurrence {
  /** The model has none of the client's own code. */
  NOT_TRIED,
  ALIKE,
  /** The replay crashed in another way, and no later. */
  OTHER_CRASH_FIRST,
  /** The replay came through that time with no crash. */
  NONE;

  /** A replay's crash has the time of its frame's start, and the log's may be a little later. */
  public static Recurrence of(RecordedCrash recorded, Outcome outcome) {
    Outcome.Crash replayed = outcome.crash();
    if (!outcome.provenance().client()) {
      return NOT_TRIED;
    } else if (replayed == null) {
      return NONE;
    }
    return recorded.isLike(replayed)
        ? ALIKE
        : replayed.nanos() <= recorded.nanos() ? OTHER_CRASH_FIRST : NONE;
  }

  /** A clause about the recorded crash. */
  public String words() {
    return switch (this) {
      case NOT_TRIED ->
          "the model cannot have it; to try it, add --client with the build that crashed";
      case ALIKE -> "the replay crashes alike";
      case OTHER_CRASH_FIRST -> "the replay crashes in another way first";
      case NONE -> "it does not recur in this replay";
    };
  }
}
