package hafensim.internal.recorder.wire;

/**
 * Bytes or text that do not fit their format. The message never quotes them: they may be private.
 */
public final class Malformed extends Exception {
  private static final long serialVersionUID = 1;

  public Malformed(String why) {
    super(why, null, false, false);
  }

  /** Whether it is too much, which a cut cannot have made it. */
  public boolean pastLimit() {
    return why().contains("the limit of");
  }

  public String why() {
    return String.valueOf(getMessage());
  }
}
