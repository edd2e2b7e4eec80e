package hafensim.internal.replay.scenario;

import static hafensim.internal.recorder.wire.Heights.SIDE;
import static hafensim.internal.replay.scenario.GivenWriter.unless;

import hafensim.internal.recorder.wire.Heights;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.output.text.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads and spells a grid's {@code height}: a number, a slope, or a list. */
final class GivenHeights {
  static final List<String> SLOPE_KEYS = List.of("from", "dx", "dy");

  /** A float still tells a tenth of a unit here, and no slope from here outgrows one. */
  private static final double MOST = 1e6;

  /** More than this many places would show only the rounding of the wire's floats. */
  private static final int SLOPE_DECIMALS = 3;

  private GivenHeights() {}

  static Heights read(Yaml yaml) {
    if (yaml.isScalar()) {
      double height = height(yaml);
      return Heights.of((column, row) -> height);
    } else if (yaml.isList()) {
      List<List<Double>> rows = rows(yaml);
      return Heights.of((column, row) -> stretched(stretched(rows, row), column));
    }
    Keys keys = yaml.keys(SLOPE_KEYS);
    return Heights.of(slope(part(keys, "from"), part(keys, "dx"), part(keys, "dy")));
  }

  private static double part(Keys keys, String key) {
    return keys.find(key).map(GivenHeights::height).orElse(0.0);
  }

  private static double height(Yaml yaml) {
    if (Math.abs(yaml.number()) > MOST) {
      throw yaml.error("a height is at most a million, either way");
    }
    return yaml.number();
  }

  private static Heights.Shape slope(double from, double dx, double dy) {
    return (column, row) -> from + dx * column + dy * row;
  }

  private static List<List<Double>> rows(Yaml yaml) {
    List<Yaml> items = yaml.list();
    if (items.stream().anyMatch(Yaml::isList)) {
      return side(yaml).stream().map(row -> heights(side(row))).toList();
    } else if (items.size() == SIDE * SIDE) {
      return IntStream.range(0, SIDE)
          .mapToObj(row -> heights(items.subList(row * SIDE, (row + 1) * SIDE)))
          .toList();
    }
    return List.of(heights(side(yaml)));
  }

  private static List<Yaml> side(Yaml yaml) {
    List<Yaml> items = yaml.list();
    if (items.isEmpty() || items.size() > SIDE) {
      throw yaml.error(
          "expected a row of 1 to 100 heights, a list of 1 to 100 such rows, or all 10000 heights;"
              + " this list has "
              + items.size());
    }
    return items;
  }

  private static List<Double> heights(List<Yaml> items) {
    return items.stream().map(GivenHeights::height).toList();
  }

  private static <T> T stretched(List<T> items, int tile) {
    return items.get(tile * items.size() / SIDE);
  }

  /** The shortest form that gives the same heights. */
  static Object spell(Heights heights) {
    if (heights.isLevel()) {
      return number(heights, 0, 0);
    }
    double from = heights.exactly(0, 0);
    List<Double> slope =
        List.of(
            rounded(from),
            rounded((heights.exactly(SIDE - 1, 0) - from) / (SIDE - 1)),
            rounded((heights.exactly(0, SIDE - 1) - from) / (SIDE - 1)));
    if (heights.fits(slope(slope.get(0), slope.get(1), slope.get(2)))) {
      Map<String, Object> keys = new LinkedHashMap<>();
      for (int i = 0; i < slope.size(); i++) {
        unless(0L, SLOPE_KEYS.get(i), WorldSpelling.number(slope.get(i)), keys);
      }
      return keys;
    }
    List<List<Object>> rows = fewest(row -> fewest(column -> number(heights, column, row)));
    return rows.size() == 1 ? rows.get(0) : rows;
  }

  private static double rounded(double value) {
    return Double.parseDouble(Numbers.rounded(value, SLOPE_DECIMALS));
  }

  /** The decimal with the fewest digits that is sent as the same float. */
  private static Object number(Heights heights, int column, int row) {
    for (int digits = 1; ; digits++) {
      double value =
          new BigDecimal(heights.exactly(column, row)).round(new MathContext(digits)).doubleValue();
      if (heights.fits(column, row, value)) {
        return WorldSpelling.number(value);
      }
    }
  }

  /** The shortest list that stretches to those items. */
  private static <T> List<T> fewest(IntFunction<T> item) {
    List<T> all = IntStream.range(0, SIDE).mapToObj(item).toList();
    for (int count = 1; ; count++) {
      int size = count;
      List<T> some =
          IntStream.range(0, size).mapToObj(i -> all.get((i * SIDE + size - 1) / size)).toList();
      if (IntStream.range(0, SIDE).allMatch(i -> stretched(some, i).equals(all.get(i)))) {
        return some;
      }
    }
  }
}
