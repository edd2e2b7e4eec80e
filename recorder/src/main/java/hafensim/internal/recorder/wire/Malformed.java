package hafensim.internal.recorder.wire;

/**
 * Bytes or text that do not fit their format. The message never quotes them: they may be private.
 */
public final class Malformed extends Exception {
  private static final long serialVersionUID = 1;

  public Malformed(String why) {
    super(why, null, false, false);
  }

  public String why() {
    return String.valueOf(getMessage());
  }
}
