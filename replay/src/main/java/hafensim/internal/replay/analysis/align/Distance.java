package hafensim.internal.replay.analysis.align;

import hafensim.internal.replay.analysis.diff.RowMismatch;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How far apart two players are in one value.
 *
 * @param size in multiples of the most that they may differ by without seeing it
 */
record Distance(String name, Datum a, Datum b, double size) {
  /** A healthy clock rests within 2 game seconds of the server's, either way. */
  static final double MOST_GAME_SECONDS = 4;

  private static final double MOST_CHANNEL_STEPS = 8;
  private static final double MOST_DEGREES = 2;
  private static final double MOST_SHARE = 0.1;

  /** This is a share of a day, a month or a year. */
  private static final double MOST_OF_A_CYCLE = 0.01;

  private static final Set<Field> ANGLES =
      Set.of(
          BuiltInField.LIGHT_ANG,
          BuiltInField.LIGHT_ELEV,
          BuiltInField.ASTRO_SUN_ANGLE,
          BuiltInField.ASTRO_MOON_ANGLE);

  static Distance of(BuiltInField field, Datum a, Datum b) {
    return new Distance(field.toString(), a, b, size(field, a, b));
  }

  static Distance of(RowMismatch cell) {
    return new Distance(cell.part(), cell.a(), cell.b(), size(cell.a(), cell.b()));
  }

  /** Takes the two clocks at one moment. */
  static Distance ofClocks(BuiltInField field, double a, double b) {
    return new Distance(
        field.toString(),
        new Datum.Real(a),
        new Datum.Real(b),
        Math.abs(b - a) / MOST_GAME_SECONDS);
  }

  /** A value that is NaN for only one of them is as far from the other as can be. */
  Distance {
    size = Double.isNaN(size) ? Double.POSITIVE_INFINITY : size;
  }

  private static double size(BuiltInField field, Datum a, Datum b) {
    if (a instanceof Datum.Real x && b instanceof Datum.Real y) {
      double apart = y.value() - x.value();
      if (ANGLES.contains(field)) {
        return Math.toDegrees(Math.abs(Math.IEEEremainder(apart, 2 * Math.PI))) / MOST_DEGREES;
      } else if (field == BuiltInField.SKY_BLEND) {
        return Math.abs(apart) / MOST_SHARE;
      } else if (field.group().equals("astro")) {
        // A fraction goes from 1 back to 0.
        boolean fractions =
            Math.max(x.value(), y.value()) <= 1 && field != BuiltInField.ASTRO_YEARS;
        return Math.abs(fractions ? Math.IEEEremainder(apart, 1) : apart) / MOST_OF_A_CYCLE;
      }
    }
    // A weather that one has never built shows in the lists, and its values in its arguments.
    return field.topic() == Topic.WEATHER
            && (a instanceof Datum.Absent || b instanceof Datum.Absent)
        ? 0
        : size(a, b);
  }

  private static double size(Datum a, Datum b) {
    if (a.equals(b)) {
      return 0;
    } else if (a instanceof Datum.Colour x && b instanceof Datum.Colour y) {
      return Math.abs(x.furthestChannelTo(y)) / MOST_CHANNEL_STEPS;
    } else if (a instanceof Datum.Real x && b instanceof Datum.Real y) {
      return size(x.value(), y.value());
    } else if (a instanceof Datum.Values x && b instanceof Datum.Values y) {
      return size(x.values(), y.values());
    }
    return Double.POSITIVE_INFINITY;
  }

  private static double size(double a, double b) {
    return a == b ? 0 : Math.abs(b - a) / Math.max(Math.abs(a), Math.abs(b)) / MOST_SHARE;
  }

  private static double size(List<Value> a, List<Value> b) {
    return a.size() != b.size()
        ? Double.POSITIVE_INFINITY
        : IntStream.range(0, a.size()).mapToDouble(i -> size(a.get(i), b.get(i))).max().orElse(0);
  }

  private static double size(Value a, Value b) {
    if (a.equals(b)) {
      return 0;
    } else if (a instanceof Value.Scalar x && b instanceof Value.Scalar y) {
      return size(x.asDouble(), y.asDouble());
    } else if (a instanceof Value.Group x && b instanceof Value.Group y) {
      float[] first = x.channels();
      float[] second = y.channels();
      return first != null && second != null
          ? size(Datum.Colour.of(first), Datum.Colour.of(second))
          : size(x.items(), y.items());
    }
    return Double.POSITIVE_INFINITY;
  }

  boolean apart() {
    return size > 1;
  }

  @Override
  public String toString() {
    return name + " was " + Cells.shown(a) + " for A, and " + Cells.shown(b) + " for B";
  }
}
