package hafensim.internal.replay.text;

import hafensim.internal.sim.BadInput;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Words the error for a name that does not exist. */
public final class Suggestions {
  private static final int MOST_LISTED = 16;

  private Suggestions() {}

  /** Such as: unknown field 'clock.gpa'; did you mean clock.gap? */
  public static String unknown(String what, String typed, Collection<?> known) {
    List<String> names = known.stream().map(Object::toString).toList();
    String wanted = typed.toLowerCase(Locale.ROOT);
    String best = "";
    int least = Integer.MAX_VALUE;
    for (String name : names) {
      String lower = name.toLowerCase(Locale.ROOT);
      int distance =
          lower.endsWith("." + wanted)
              ? 1
              : LevenshteinDistance.getDefaultInstance().apply(wanted, lower);
      if (distance < least) {
        least = distance;
        best = name;
      }
    }
    boolean close = least <= Math.max(2, typed.length() / 3);
    String hint =
        close || names.size() > MOST_LISTED
            ? "did you mean " + best + "?"
            : "expected one of: " + String.join(", ", names);
    return "unknown " + what + " '" + typed + "'; " + hint;
  }

  /** The constant that is spelled so. */
  public static <T> T choose(String what, String typed, List<T> known) {
    for (T choice : known) {
      if (choice.toString().equals(typed)) {
        return choice;
      }
    }
    throw new BadInput(unknown(what, typed, known));
  }
}
