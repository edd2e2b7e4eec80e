package hafensim.internal.replay.scenario.golden;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;

/**
 * The stored rows of each field, keyed by the end of their interval. A field has no row for an
 * interval in which its value did not change. The field {@code frame} has a row for every interval,
 * with a digest of the frames' times.
 */
public final class Golden {
  static final String FRAME = "frame";

  private static final String FIRST_LINE = "hafensim golden 1";

  private final Map<String, NavigableMap<Long, Row>> fields;

  Golden(Map<String, NavigableMap<Long, Row>> fields) {
    this.fields = fields;
  }

  /** Reads one. {@code error} is given the number of a line, and what is wrong with it. */
  public static Golden parse(String text, BiFunction<Integer, String, BadInput> error) {
    Map<String, NavigableMap<Long, Row>> fields = new LinkedHashMap<>();
    List<String> lines = text.lines().map(line -> line.strip().replaceAll("\\s+", " ")).toList();
    boolean begun = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      try {
        if (line.matches("([<=>|])\\1{6}.*")) {
          throw new BadInput("a merge conflict was left in the golden");
        } else if (begun) {
          add(line.split(" ", 4), fields);
        } else if (!line.equals(FIRST_LINE)) {
          throw new BadInput(
              line.startsWith("hafensim golden ")
                  ? "this golden needs a newer hafensim"
                  : "a golden starts with '" + FIRST_LINE + "'");
        }
      } catch (BadInput e) {
        throw error.apply(i + 1, String.valueOf(e.getMessage()));
      }
      begun = true;
    }
    return new Golden(fields);
  }

  private static void add(String[] words, Map<String, NavigableMap<Long, Row>> fields) {
    if (words.length < 4 || !words[2].matches("[0-9a-f]{8}|" + Row.RANGE)) {
      throw new BadInput("expected a field, a time, a digest and a value");
    }
    if (fields
            .computeIfAbsent(words[0], field -> new TreeMap<>())
            .put(Times.parse(words[1]), new Row(words[2], words[3]))
        != null) {
      throw new BadInput("this field and time have a row already");
    }
  }

  /** For each field that differs, the first interval in which it does; the earliest first. */
  public List<Mismatch> compare(Golden actual, Map<Field, Double> tolerances) {
    Set<String> names = new LinkedHashSet<>(actual.fields.keySet());
    names.addAll(fields.keySet());
    Map<String, Double> byName = new HashMap<>();
    tolerances.forEach((field, tolerance) -> byName.put(field.toString(), tolerance));
    List<Mismatch> found = new ArrayList<>();
    for (String name : names) {
      compare(name, actual, byName.getOrDefault(name, 0.0)).ifPresent(found::add);
    }
    found.sort(Comparator.comparingLong(Mismatch::nanos));
    return found;
  }

  private Optional<Mismatch> compare(String name, Golden actual, double tolerance) {
    NavigableMap<Long, Row> kept = rows(name);
    NavigableMap<Long, Row> now = actual.rows(name);
    if (kept.isEmpty() || now.isEmpty()) {
      return Optional.of(
          new Mismatch(
              name,
              actual.rows(FRAME).firstKey(),
              name
                  + (kept.isEmpty()
                      ? " is not in the golden"
                      : " is in the golden, and no longer among its fields")));
    }
    SortedSet<Long> times = new TreeSet<>(kept.keySet());
    times.addAll(now.keySet());
    times.removeIf(
        time ->
            kept.containsKey(time)
                && now.containsKey(time)
                && requireNonNull(kept.get(time))
                    .matches(requireNonNull(now.get(time)), tolerance));
    if (times.isEmpty()) {
      return Optional.empty();
    }
    long to = times.first();
    long from = Objects.requireNonNullElse(actual.rows(FRAME).lowerKey(to), 0L);
    String was = valueAt(kept, to);
    String is = valueAt(now, to);
    String how =
        was.equals(is)
            ? "it ends on " + is + " as in the golden, but differs in a frame before that"
            : "the golden has " + was + ", and the replay " + is;
    String more =
        times.size() == 1
            ? ""
            : " (and in " + Numbers.count(times.size() - 1, "later interval") + ")";
    return Optional.of(
        new Mismatch(
            name,
            to,
            name
                + " differs in "
                + Times.format(from)
                + ".."
                + Times.format(to)
                + more
                + ": "
                + how));
  }

  private NavigableMap<Long, Row> rows(String name) {
    return fields.getOrDefault(name, Collections.emptyNavigableMap());
  }

  private static String valueAt(NavigableMap<Long, Row> rows, long nanos) {
    Map.Entry<Long, Row> entry = rows.floorEntry(nanos);
    return entry == null ? "no row" : entry.getValue().value();
  }

  @Override
  public String toString() {
    StringBuilder text =
        new StringBuilder(
            FIRST_LINE
                + "\n# field, end of the interval, digest of its frames, value at its end\n");
    fields.forEach(
        (name, rows) -> {
          text.append('\n');
          rows.forEach(
              (nanos, row) ->
                  text.append(
                          String.join(" ", name, Times.format(nanos), row.digest(), row.value()))
                      .append('\n'));
        });
    return text.toString();
  }

  /** For one that was just recorded: the last frame of the intervals that end by a time, or 1. */
  public long lastFrameBy(long nanos) {
    Map.Entry<Long, Row> interval = rows(FRAME).floorEntry(nanos);
    return interval == null ? 1 : Long.parseLong(interval.getValue().value());
  }
}
