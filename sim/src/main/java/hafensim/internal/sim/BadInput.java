package hafensim.internal.sim;

/** Something that the user gave us cannot be used. The message says where and why, in full. */
public class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }
}
