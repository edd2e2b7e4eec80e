package hafensim.internal.sim;

/** The replayed client would have crashed here. This is a finding, and the replay stops on it. */
public final class ClientCrash extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Blames a message, which may be older than the frame that trips over it.
   *
   * @param message which message it was, such as "the light message"
   */
  public ClientCrash(String what, String message, long messageNanos) {
    super(what + " (" + message + " at " + Times.format(messageNanos) + ")");
  }
}
