package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a line of a profile.
 *
 * <pre>
 * statement  path | path = term
 * path       [new] name {. name}
 * name       word | word([term {, term}])
 * term       number | "string" | true | false | null | path | path::word
 * </pre>
 */
final class PathParser {
  private static final int MOST_NESTED = 16;
  private static final int MOST_NAMES = 64;
  private static final String WORD = "[\\p{L}_$][\\p{L}\\p{N}_$]*+";
  private static final String WORD_END = "(?![\\p{L}\\p{N}_$])";

  private final Line line;
  private int at;
  private int depth;

  private PathParser(Line line) {
    this.line = line;
  }

  static PathTerm.Chain path(Line line) {
    PathParser parser = new PathParser(line);
    PathTerm.Chain path = parser.chain();
    parser.expect("\\z", "a dot or the end");
    return path;
  }

  static PathTerm statement(Line line) {
    PathParser parser = new PathParser(line);
    PathTerm.Chain path = parser.chain();
    boolean assigns = parser.take("=") != null;
    PathTerm statement = assigns ? new PathTerm.Assignment(path, parser.term()) : path;
    parser.expect(";?\\z", "a dot or the end");
    if (assigns != path.endsInField()) {
      throw line.error(
          assigns ? "only a field can be assigned" : "this does nothing; add (...) or = value");
    }
    return statement;
  }

  private PathTerm.Chain chain() {
    boolean made = take("new\\s") != null;
    List<PathTerm.Name> names = new ArrayList<>();
    do {
      names.add(name());
      if (names.size() > MOST_NAMES) {
        throw line.error(at, "the path has more than the limit of " + MOST_NAMES + " names");
      }
    } while (take("\\.") != null);
    return new PathTerm.Chain(made, names);
  }

  private PathTerm.Name name() {
    String word = expect(WORD, "a name");
    int offset = at - word.length();
    if (take("\\(") == null) {
      return new PathTerm.Name(word, offset, null);
    } else if (++depth > MOST_NESTED) {
      throw line.error(at, "the calls nest deeper than the limit of " + MOST_NESTED);
    }
    List<PathTerm> arguments = new ArrayList<>();
    if (take("\\)") == null) {
      do {
        arguments.add(term());
      } while (take(",") != null);
      expect("\\)", "a comma or )");
    }
    depth--;
    return new PathTerm.Name(word, offset, arguments);
  }

  private PathTerm term() {
    String text = take("\"[^\"]*+\"|(true|false|null)" + WORD_END);
    if (text != null) {
      // A client compares the names of messages with ==, which works for literals in Java.
      return new PathTerm.Literal(
          text.startsWith("\"")
              ? text.substring(1, text.length() - 1).intern()
              : text.equals("null") ? null : Boolean.valueOf(text));
    }
    String number = take("-?[0-9]{1,18}+(\\.[0-9]++)?([eE]-?[0-9]{1,3})?[fFdDlL]?");
    if (number != null) {
      return new PathTerm.Literal(number(number));
    }
    PathTerm.Chain chain = chain();
    if (take("::") == null) {
      return chain;
    }
    String method = expect(WORD, "a method's name");
    return new PathTerm.MethodName(
        chain, new PathTerm.Name(method, at - method.length(), List.of()));
  }

  /** Reads a number, with the type that Java would give it. */
  private static Object number(String text) {
    String digits = text.replaceFirst("[lL]$", "");
    if (!digits.matches("-?[0-9]+")) {
      return digits.matches(".*[fF]")
          ? (Object) Float.valueOf(digits)
          : (Object) Double.valueOf(digits);
    }
    long whole = Long.parseLong(digits);
    return digits.equals(text) && whole == (int) whole ? (Object) (int) whole : (Object) whole;
  }

  /** Null if that does not come next. */
  private @Nullable String take(String pattern) {
    Matcher next = Pattern.compile("\\s*+(" + pattern + ")").matcher(line.text());
    if (!next.region(at, line.text().length()).lookingAt()) {
      return null;
    }
    at = next.end();
    return next.group(1);
  }

  private String expect(String pattern, String what) {
    String found = take(pattern);
    if (found == null) {
      throw mistake(what);
    }
    return found;
  }

  private Misplaced mistake(String wanted) {
    String rest = line.text().substring(at).strip();
    return rest.isEmpty()
        ? line.error(
            at,
            "expected "
                + wanted
                + (depth > 0
                    ? "; inside [...] or {...}, a path with commas needs quotes"
                    : ", but the path ends"))
        : line.error(at, "expected " + wanted + ", and found '" + rest + "'");
  }
}
