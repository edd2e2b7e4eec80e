package hafensim.internal.sim;

import java.util.List;

/** The replayed client would have crashed here. This is a finding, and the replay stops on it. */
public final class ClientCrash extends RuntimeException {
  /** How the reason begins if a real client works for ever. */
  public static final String HANGS = "it hangs";

  /** The same if it waits for ever. */
  public static final String WAITS = "its frame never ends";

  private static final long serialVersionUID = 1;

  private final transient List<String> stack;

  /** One that a real client's code threw, with its stack. */
  public ClientCrash(String what, List<String> stack) {
    super(what);
    this.stack = stack;
  }

  /**
   * Names the message that caused the crash, which may be older than the frame that crashes.
   *
   * @param message which message it was, such as "the light message"
   */
  public ClientCrash(String what, String message, long messageNanos) {
    this(what + " (" + message + " at " + Times.format(messageNanos) + ")", List.of());
  }

  public List<String> stack() {
    return stack;
  }
}
