package hafensim.internal.replay.scenario.golden;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Datum;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Summarises one field over an interval. Stored goldens hold its digests, so the way in which it
 * computes them must never change.
 */
final class Tally {
  private final boolean ranged;
  private Datum last = Datum.ABSENT;
  private long lastBits;
  private boolean moved = true;
  private long digest;
  private double least = Double.POSITIVE_INFINITY;
  private double greatest = Double.NEGATIVE_INFINITY;
  private boolean absent;
  private boolean nan;

  Tally(boolean ranged) {
    this.ranged = ranged;
  }

  void add(Datum value) {
    long bits = bits(value);
    moved |= bits != lastBits;
    digest = mix(digest + bits);
    // A golden spells an unknown value as an absent one.
    last = value instanceof Datum.Absent ? Datum.ABSENT : value;
    lastBits = bits;
    if (value instanceof Datum.Absent) {
      absent = true;
    } else if (ranged && !Datum.numeric(value)) {
      throw new BadInput(
          "a golden's tolerance is for numbers, and the client gives " + Cells.shown(value));
    } else if (ranged) {
      double number = Datum.number(value);
      nan |= Double.isNaN(number);
      least = number < least ? number : least;
      greatest = number > greatest ? number : greatest;
    }
  }

  /** Ends the interval. Gives null if the field kept its value all through it. */
  @Nullable Row take() {
    Row row =
        ranged
            ? new Row(Row.RANGE, range())
            : moved ? new Row(HexFormat.of().toHexDigits((int) digest), Cells.shown(last)) : null;
    moved = false;
    digest = 0;
    least = Double.POSITIVE_INFINITY;
    greatest = Double.NEGATIVE_INFINITY;
    absent = false;
    nan = false;
    return row;
  }

  private String range() {
    String bounds = least > greatest ? "" : Numbers.exact(least) + ".." + Numbers.exact(greatest);
    return (bounds + (absent ? " absent" : "") + (nan ? " NaN" : "")).strip();
  }

  private static long bits(Datum value) {
    if (value instanceof Datum.Real real) {
      return Double.doubleToLongBits(real.value());
    } else if (value instanceof Datum.Count count) {
      return count.value();
    } else if (value instanceof Datum.Flag flag) {
      return flag.value() ? 1 : 0;
    } else if (value instanceof Datum.Colour colour) {
      return colour.rgba();
    } else if (value instanceof Datum.Names names) {
      return names.names().hashCode();
    } else if (value instanceof Datum.Text text) {
      return text.text().hashCode();
    }
    // No count, colour or list comes to this, and no double either: it is a NaN that Java never
    // gives.
    return 0x7ff0_0000_0000_0001L;
  }

  /** SplitMix64's step. */
  private static long mix(long value) {
    long z = value + 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
