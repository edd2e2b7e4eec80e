package hafensim.internal.recorder.log.privacy;

import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The allow-list for stacks. A script engine names its classes after the player's files, so only a
 * class that is a file of the client or the JDK keeps its name.
 */
public final class CodeNames {
  private static final Pattern NAME =
      Pattern.compile("[\\w$.]{1,300}|<init>|<clinit>|" + Call.OTHER);

  /** The game serves these, so they are in no file. */
  private static final String SERVED = "haven.res.";

  private static final int MOST_REMEMBERED = 20_000;

  private final ClassLoader client;
  private final Map<String, Boolean> known = new HashMap<>();

  public CodeNames(ClassLoader client) {
    this.client = client;
  }

  /** Whether a log may have this for a class or a method. */
  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  public String ofClass(String name) {
    if (known.size() == MOST_REMEMBERED) {
      known.clear();
    }
    return known.computeIfAbsent(name, this::isKnown) ? name : Call.OTHER;
  }

  private boolean isKnown(String name) {
    return isName(name)
        && (name.startsWith(SERVED)
            || client.getResource(name.replace('.', '/') + ".class") != null);
  }

  /** The top of a stack, without the classes that the JVM makes for lambdas. */
  public List<Call> ofStack(List<StackTraceElement> stack, boolean withLines) {
    return stack.stream()
        .filter(each -> !each.getClassName().contains("/0x"))
        .limit(Observed.MOST_CALLS)
        .map(each -> call(each, withLines))
        .toList();
  }

  private Call call(StackTraceElement element, boolean withLine) {
    String type = ofClass(element.getClassName());
    return type.equals(Call.OTHER) || !isName(element.getMethodName())
        ? new Call(Call.OTHER, Call.OTHER, 0)
        : new Call(
            type, element.getMethodName(), withLine ? Math.max(element.getLineNumber(), 0) : 0);
  }
}
