package hafensim.internal.sim.input;

/**
 * One line of a stack.
 *
 * @param type the class's binary name, or {@link #OTHER}
 * @param line 0 if it is not known, or was not kept
 */
public record Call(String type, String method, int line) {
  /** Stands for a class that is in no file of the client or the JDK, such as a player's script. */
  public static final String OTHER = "other-code";

  /** The class and the method. */
  public String name() {
    return type.equals(OTHER) ? "(other code)" : type + "." + method;
  }

  @Override
  public String toString() {
    return line == 0 ? name() : name() + ":" + line;
  }
}
