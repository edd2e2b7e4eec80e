package hafensim.internal.replay.output.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import hafensim.internal.sim.Times;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Spells numbers. */
public final class Numbers {
  private Numbers() {}

  /** The shortest digits that read back as the same double. JDK 17's own are not always those. */
  public static String exact(double value) {
    String text = NumberOutput.toString(value, /* useFastWriter= */ true);
    double size = Math.abs(value);
    if (text.indexOf('E') >= 0 && size >= 1e-7 && size < 1e21) {
      return new BigDecimal(text).stripTrailingZeros().toPlainString();
    }
    return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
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
