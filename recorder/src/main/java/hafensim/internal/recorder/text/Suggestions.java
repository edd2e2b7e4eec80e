package hafensim.internal.recorder.text;

import hafensim.internal.sim.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Words the error for a name that does not exist. */
public final class Suggestions {
  private static final int MOST_LISTED = 16;

  /** No name is this long, and each character is compared with all of every name. */
  private static final int MOST_COMPARED = 500;

  private Suggestions() {}

  /** Such as: unknown field 'clock.gpa'; did you mean clock.gap? */
  public static String unknown(String what, String typed, Collection<?> known) {
    List<String> names = known.stream().map(Object::toString).toList();
    String best = nearest(typed, names);
    boolean close = distance(typed, best) <= Math.max(2, typed.length() / 3);
    String hint =
        close
            ? "did you mean " + best + "?"
            : names.size() > MOST_LISTED
                ? "the nearest is " + best
                : "expected one of: " + String.join(", ", names);
    return "unknown " + what + " '" + typed + "'; " + hint;
  }

  public static String nearest(String typed, List<String> names) {
    return names.stream().min(Comparator.comparingInt(name -> distance(typed, name))).orElse("");
  }

  private static int distance(String typed, String name) {
    if (typed.length() > MOST_COMPARED) {
      return typed.length();
    }
    String wanted = typed.toLowerCase(Locale.ROOT);
    String lower = name.toLowerCase(Locale.ROOT);
    boolean tail = lower.endsWith("." + wanted) || lower.endsWith("/" + wanted);
    return tail ? 1 : LevenshteinDistance.getDefaultInstance().apply(wanted, lower);
  }

  /**
   * For a path that does not exist: the name, of those that do, that its first wrong part is like.
   */
  public static String neighbour(Path missing) {
    Path wrong = missing.toAbsolutePath();
    while (wrong.getParent() != null && !Files.exists(wrong.getParent())) {
      wrong = wrong.getParent();
    }
    String[] names = wrong.getParent() == null ? null : wrong.getParent().toFile().list();
    String typed = String.valueOf(wrong.getFileName());
    String best = names == null ? "" : nearest(typed, Stream.of(names).sorted().toList());
    return best.isEmpty() || distance(typed, best) > Math.min(3, typed.length() - 1)
        ? ""
        : "; did you mean " + best + " for " + typed + "?";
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
