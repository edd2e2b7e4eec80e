package hafensim.internal.replay.output.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import hafensim.internal.sim.Times;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Formats numbers as text. */
public final class Numbers {
  private Numbers() {}

  /** The shortest digits that read back as the same double. JDK 17's own are not always those. */
  public static String exact(double value) {
    String text = NumberOutput.toString(value, /* useFastWriter= */ true);
    double size = Math.abs(value);
    if (size >= 1e7 && size < 1e15 && value != Math.rint(value)) {
      return withPointMoved(text);
    } else if (size >= 1e-7 && size < 1e21 && (size < 1e-3 || size >= 1e7)) {
      return new BigDecimal(text).stripTrailingZeros().toPlainString();
    }
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
  }

  /** Game times are such as 8.65E7, with a fraction, and several change in every frame. */
  private static String withPointMoved(String text) {
    int point = text.indexOf('.');
    int end = text.lastIndexOf('E');
    int moved = point + 1 + Integer.parseInt(text, end + 1, text.length(), 10);
    return text.substring(0, point)
        + text.substring(point + 1, moved)
        + "."
        + text.substring(moved, end);
  }

  /** For prose. */
  public static String rounded(double value, int decimals) {
    return Math.abs(value) < 1e21
        ? new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString()
        : exact(value);
  }

  /** For prose: {@code 3 frames}, {@code 1 frame}. */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** For prose: a time to the millisecond, which {@link Times#parse} reads. */
  public static String time(long nanos) {
    return Times.format((nanos + 500_000) / 1_000_000 * 1_000_000);
  }
}
