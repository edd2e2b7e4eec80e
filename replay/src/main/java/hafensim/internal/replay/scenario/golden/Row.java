package hafensim.internal.replay.scenario.golden;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One field over one interval.
 *
 * @param digest of its value in every frame, or {@link #RANGE}
 * @param value at the interval's end; for a range, {@code LEAST..GREATEST} and whether it was ever
 *     {@code absent} or {@code NaN}
 */
record Row(String digest, String value) {
  static final String RANGE = "range";

  private static final Pattern BOUNDS =
      Pattern.compile("(-?[0-9.]*[0-9](?:E-?[0-9]+)?)\\.\\.(-?[0-9.]*[0-9](?:E-?[0-9]+)?)(.*)");

  boolean matches(Row other, double tolerance) {
    Matcher mine = BOUNDS.matcher(value);
    Matcher theirs = BOUNDS.matcher(other.value);
    if (!digest.equals(RANGE)
        || !other.digest.equals(RANGE)
        || !mine.matches()
        || !theirs.matches()) {
      return equals(other);
    }
    return mine.group(3).equals(theirs.group(3))
        && near(mine.group(1), theirs.group(1), tolerance)
        && near(mine.group(2), theirs.group(2), tolerance);
  }

  private static boolean near(String one, String other, double tolerance) {
    try {
      return Math.abs(Double.parseDouble(one) - Double.parseDouble(other)) <= tolerance;
    } catch (NumberFormatException edited) {
      return false;
    }
  }
}
