package hafensim.internal.replay.output.text;

import java.io.File;

/** Where a command is pasted. Double quotes suit both, so they are used wherever they are safe. */
public enum Shell {
  POSIX,
  CMD;

  public static final Shell HERE = File.separatorChar == '\\' ? CMD : POSIX;

  /** One word. A path that starts with a dash would be taken for an option. */
  public String path(String text) {
    return word(text.startsWith("-") ? "./" + text : text);
  }

  public String word(String text) {
    if (text.matches(this == CMD ? "[\\w./\\\\:=@,+-]+" : "[\\w./:=@,+-]+")) {
      return text;
    } else if (this == CMD) {
      // Quotes do not stop a percent sign, and the program reads a backslash before a quote as an
      // escape.
      return "\""
          + text.replaceAll("(\\\\+)(?=[\"%]|\\z)", "$1$1")
              .replace("\"", "\"\"")
              .replace("%", "\"^%\"")
          + "\"";
    }
    return text.matches("[^\"$`\\\\!]*")
        ? "\"" + text + "\""
        : "'" + text.replace("'", "'\\''") + "'";
  }
}
