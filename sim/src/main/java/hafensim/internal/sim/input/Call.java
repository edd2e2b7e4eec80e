package hafensim.internal.sim.input;

import java.util.regex.Pattern;

/**
 * One line of a stack.
 *
 * @param type the class's binary name, or {@link #OTHER}
 * @param line 0 if it is not known, or was not kept
 */
public record Call(String type, String method, int line) {
  /** Stands for a class that is in no file of the client or the JDK, such as a player's script. */
  public static final String OTHER = "other-code";

  /** The JDK, the libraries and the recorder. */
  private static final Pattern NOT_THE_CLIENT =
      Pattern.compile("(java|javax|jdk|sun|com\\.sun|jogamp|com\\.jogamp|org|hafensim)\\..*");

  /** Whether it is the client's own code. Its methods say more than those that it calls. */
  public static boolean isOfTheClient(String type) {
    return !NOT_THE_CLIENT.matcher(type).matches();
  }

  /** The class and the method. */
  public String name() {
    return type.equals(OTHER) ? "(other code)" : type + "." + method;
  }

  @Override
  public String toString() {
    return line == 0 ? name() : name() + ":" + line;
  }
}
