package hafensim.internal.sim;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and formats times as users write them. In the code, a time is whole nanoseconds from the
 * session's start.
 */
public final class Times {
  public static final long SECOND = 1_000_000_000;

  /** The longest session. It bounds the number of frames that a few bytes of input can ask for. */
  public static final long MAX_NANOS = 30 * 24 * 3600 * SECOND;

  public static final String PAST_MAX = "is past the limit of 30 days";

  private static final List<String> UNITS = List.of("h", "m", "s", "ms");
  private static final long[] UNIT_NANOS = {3600 * SECOND, 60 * SECOND, SECOND, SECOND / 1000};

  private Times() {}

  /** Reads {@code 90s}, {@code 250ms}, {@code 1.5s} or {@code 1m30s}. */
  public static long parse(String text) {
    Matcher part = Pattern.compile("([0-9]{1,20}(?:\\.[0-9]{1,20})?)(ms|h|m|s)").matcher(text);
    BigDecimal nanos = BigDecimal.ZERO;
    int lastUnit = -1;
    int at = 0;
    do {
      if (!part.region(at, text.length()).lookingAt() || UNITS.indexOf(part.group(2)) <= lastUnit) {
        throw new BadInput(
            text.matches("[0-9]+(\\.[0-9]+)?")
                ? "the time '" + text + "' has no unit; did you mean " + text + "s?"
                : "'" + text + "' is not a time; write one like 90s, 250ms, 1.5s, 2m or 1m30s");
      }
      lastUnit = UNITS.indexOf(part.group(2));
      nanos =
          nanos.add(new BigDecimal(part.group(1)).multiply(new BigDecimal(UNIT_NANOS[lastUnit])));
      at = part.end();
    } while (at < text.length());
    if (nanos.compareTo(new BigDecimal(MAX_NANOS)) > 0) {
      throw new BadInput("the time " + text + " " + PAST_MAX);
    }
    if (nanos.stripTrailingZeros().scale() > 0) {
      throw new BadInput("the time " + text + " is finer than a nanosecond");
    }
    return nanos.longValueExact();
  }

  /** The time as {@link #parse} reads it back: {@code 2.005s}. */
  public static String format(long nanos) {
    return seconds(nanos) + "s";
  }

  /** The exact number of seconds, with no trailing zeros. */
  public static String seconds(long nanos) {
    return BigDecimal.valueOf(nanos, 9).stripTrailingZeros().toPlainString();
  }
}
