package hafensim.internal.recorder.log;

/** Something that a log should hold, and does not. */
public record Loss(Kind kind, String text) {
  public enum Kind {
    /** It stops short, as after a crash. All that there is can be trusted. */
    CUT_SHORT,
    /** Inputs are missing from the middle, so the replay may part from the session there. */
    SKIPPED,
    /** The file is corrupt. All that came before the damage can be trusted. */
    DAMAGED
  }
}
