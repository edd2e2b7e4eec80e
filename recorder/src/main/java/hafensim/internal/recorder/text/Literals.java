package hafensim.internal.recorder.text;

import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads flags and colours as people type them. */
public final class Literals {
  private Literals() {}

  /** Null if it is not one of the usual spellings of true or false. */
  public static @Nullable Boolean flag(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "on", "true", "yes" -> true;
      case "off", "false", "no" -> false;
      default -> null;
    };
  }

  /**
   * Reads {@code #rrggbb} or {@code #rrggbbaa}. The # may be left out, as shells make it awkward.
   */
  public static int colour(String text) {
    String digits = text.strip().replaceFirst("^#", "");
    if (digits.length() != 6 && digits.length() != 8) {
      throw new IllegalArgumentException(text);
    }
    return HexFormat.fromHexDigits(digits.length() == 6 ? digits + "ff" : digits);
  }
}
