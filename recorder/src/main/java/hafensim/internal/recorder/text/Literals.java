package hafensim.internal.recorder.text;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Datum;
import java.math.BigInteger;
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

  /** Whether it can be the name of an enum's constant. No other text is ever a client's value. */
  public static boolean isConstant(String text) {
    return text.matches("[A-Za-z_$][A-Za-z0-9_$]{0,63}");
  }

  /** Reads the value of a client's own field or setting, whose type only the client knows. */
  public static Datum ownValue(String text) {
    Boolean flag = text.equals(text.toLowerCase(Locale.ROOT)) ? flag(text) : null;
    if (flag != null) {
      return new Datum.Flag(flag);
    } else if (text.matches("[-+]?[0-9]{1,19}")
        && new BigInteger(text).bitLength() < Long.SIZE
        && !text.matches("-0+")) {
      return new Datum.Count(Long.parseLong(text));
    } else if (text.matches(
        "[-+]?([0-9]++\\.?[0-9]*+|\\.[0-9]++)([eE][-+]?[0-9]++)?|NaN|-?Infinity")) {
      return new Datum.Real(Double.parseDouble(text));
    } else if (text.matches("#(\\p{XDigit}{6}|\\p{XDigit}{8})")) {
      return new Datum.Colour(colour(text));
    } else if (isConstant(text)) {
      return new Datum.Text(text);
    }
    throw new BadInput(
        "'"
            + text
            + "' is not a number like 0.5, on or off, a colour like #rrggbb, or an enum's"
            + " constant");
  }
}
