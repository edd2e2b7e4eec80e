package hafensim.internal.replay.scenario.expr;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A word of an expression, and where it stands. */
record Token(Kind kind, String text, int from, int to) {
  enum Kind {
    /** A number, or a time with its unit. */
    NUMBER,
    COLOUR,
    /** A resource name written bare, or anything in quotes. */
    TEXT,
    WORD,
    SIGN,
    END
  }

  private static final Pattern NEXT =
      Pattern.compile(
          "(?<NUMBER>[0-9](?:[eE][-+][0-9]|[\\w.])*+)|(?<COLOUR>#\\w*+)"
              + "|(?<TEXT>\"[^\"]*+\"|'[^']*+'|(?!(?:t|frame)/)[a-zA-Z]\\w*+(?:/[\\w.-]++)++)"
              + "|(?<WORD>[a-zA-Z][\\w.]*+)|(?<SIGN>[=!<>]=|&&|\\|\\||[-+*/%<>(),.!])");

  /** All of them, and then an end. */
  static List<Token> split(String source) {
    List<Token> tokens = new ArrayList<>();
    Matcher next = NEXT.matcher(source);
    for (int at = 0; at < source.length(); ) {
      if (Character.isWhitespace(source.charAt(at))) {
        at++;
      } else if (next.region(at, source.length()).lookingAt()) {
        Kind kind =
            Stream.of(Kind.values())
                .filter(each -> next.group(each.name()) != null)
                .findFirst()
                .orElseThrow();
        tokens.add(new Token(kind, next.group(), at, next.end()));
        at = next.end();
      } else {
        throw new Mistake(at, stray(source.charAt(at)));
      }
    }
    tokens.add(new Token(Kind.END, "", source.length(), source.length()));
    return tokens;
  }

  private static String stray(char c) {
    return switch (c) {
      case '=' -> "'=' is not an operator; did you mean ==?";
      case '&' -> "'&' is not an operator; did you mean and?";
      case '|' -> "'|' is not an operator; did you mean or?";
      case '"', '\'' -> "this quote is never closed";
      default ->
          "'"
              + c
              + "' (U+"
              + HexFormat.of().withUpperCase().toHexDigits(c)
              + ") has no meaning in an expression; retype it in plain ASCII";
    };
  }

  boolean is(String... spellings) {
    return (kind == Kind.SIGN || kind == Kind.WORD) && List.of(spellings).contains(text);
  }
}
