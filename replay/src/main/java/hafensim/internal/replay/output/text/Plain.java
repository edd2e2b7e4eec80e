package hafensim.internal.replay.output.text;

import java.util.HexFormat;

/** Escapes text from a log, so that a terminal or a spreadsheet cannot take it as a command. */
public final class Plain {
  /** In many locales a spreadsheet starts a new cell at a semicolon. */
  private static final String NEVER = "\\;";

  /** These start a formula, in their full-width forms too. */
  private static final String NEVER_FIRST = NEVER + "=+-@\uff1d\uff0b\uff0d\uff20";

  private Plain() {}

  /** A name as one word: nothing in it splits a list, and it never starts a formula. */
  public static String word(String text) {
    return escape(text, true);
  }

  /** The same for text that fills a cell, so that a space between two words can stay. */
  public static String words(String text) {
    return word(text).replaceAll("(?<!^)\\\\u0020(?!$)", " ");
  }

  /** A line of prose that may have such text in it. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** One word of a command that the user may paste into a shell. */
  public static String argument(String text) {
    return Shell.HERE.path(text);
  }

  /** The same for a word that is no path, so that it may start with a dash. */
  public static String quoted(String text) {
    return Shell.HERE.word(text);
  }

  private static String escape(String text, boolean word) {
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean active =
          switch (Character.getType(c)) {
            case Character.CONTROL, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> word;
            // The marks that turn the direction of text round.
            case Character.FORMAT -> c == 0x061c || (c >= 0x200b && c <= 0x206f);
            default -> c >= 0xfffe || (word && (i == 0 ? NEVER_FIRST : NEVER).indexOf(c) >= 0);
          };
      if (active) {
        out.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }
}
