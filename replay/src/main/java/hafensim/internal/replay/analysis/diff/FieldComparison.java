package hafensim.internal.replay.analysis.diff;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the time and the fields of each shared frame. An unknown value is never compared. */
final class FieldComparison {
  /** What has been seen of one field. */
  private static final class Column {
    final Field field;
    long unknownFrames;

    /** Those frames lie between these two. */
    long unknownFromNanos;

    long unknownToNanos = Gap.NO_END;
    boolean compared;
    @Nullable Difference difference;

    Column(Field field) {
      this.field = field;
    }
  }

  private record Unknown(long frames, long fromNanos, long toNanos) {}

  private final Side a;
  private final Side b;
  private final List<Column> columns;

  /** An empty cell may have been an unknown value, so two of them prove nothing. */
  private final boolean twoTraces;

  private @Nullable Difference time;

  /** The time of the previous frame, or 0. */
  private long lastNanos;

  FieldComparison(Side a, Side b, List<Field> wanted) {
    this.a = a;
    this.b = b;
    twoTraces = !a.complete() && !b.complete();
    columns = wanted.stream().filter(a::has).filter(b::has).map(Column::new).toList();
  }

  List<Field> shared() {
    return columns.stream().map(column -> column.field).toList();
  }

  /** Returns whether they differ in the frame that both stand at. */
  boolean compare() {
    boolean differ = a.nanos() != b.nanos();
    time = follow(time, "t", seconds(a), seconds(b));
    for (Column column : columns) {
      Datum x = a.read(column.field);
      Datum y = b.read(column.field);
      if (Difference.unknown(x, y)) {
        column.unknownFromNanos = column.unknownFrames++ == 0 ? lastNanos : column.unknownFromNanos;
        column.unknownToNanos = Gap.NO_END;
      } else {
        if (column.unknownFrames > 0 && column.unknownToNanos == Gap.NO_END) {
          column.unknownToNanos = a.nanos();
        }
        column.compared |= !twoTraces || !Difference.isEmpty(x) || !Difference.isEmpty(y);
        column.difference = follow(column.difference, column.field.toString(), x, y);
        differ |= column.difference != null && column.difference.isApart();
      }
    }
    lastNanos = a.nanos();
    return differ;
  }

  private static Datum seconds(Side side) {
    return new Datum.Real((double) side.nanos() / 1e9);
  }

  private @Nullable Difference follow(@Nullable Difference soFar, String name, Datum x, Datum y) {
    if (Difference.same(x, y)) {
      if (soFar != null) {
        soFar.together(a.nanos());
      }
      return soFar;
    }
    Difference difference = soFar != null ? soFar : new Difference(name, a.nanos());
    difference.apart(a.nanos(), Difference.distance(x, y));
    return difference;
  }

  /** Gives the fields that differ in this frame. */
  List<Field> differing() {
    return shared().stream().filter(f -> Difference.differ(a.read(f), b.read(f))).toList();
  }

  /** Their values, under a line of headings. */
  List<List<String>> table() {
    List<List<String>> lines = new ArrayList<>(List.of(List.of("field", "A", "B")));
    if (a.nanos() != b.nanos()) {
      lines.add(List.of("t", Cells.shown(seconds(a)), Cells.shown(seconds(b))));
    }
    for (Field field : differing()) {
      lines.add(List.of(field.toString(), Cells.shown(a.read(field)), Cells.shown(b.read(field))));
    }
    return lines;
  }

  List<Difference> differences() {
    return Stream.concat(columns.stream().map(column -> column.difference), Stream.of(time))
        .filter(Objects::nonNull)
        .toList();
  }

  /** How many fields were compared in at least one frame. */
  long compared() {
    return columns.stream().filter(column -> column.compared).count();
  }

  Gaps gaps() {
    Gaps gaps = Gaps.NONE;
    Map<Unknown, List<Field>> alike =
        columns.stream()
            .filter(column -> column.unknownFrames > 0 || (twoTraces && !column.compared))
            .collect(
                groupingBy(
                    column ->
                        new Unknown(
                            column.unknownFrames, column.unknownFromNanos, column.unknownToNanos),
                    LinkedHashMap::new,
                    mapping(column -> column.field, toList())));
    for (Map.Entry<Unknown, List<Field>> group : alike.entrySet()) {
      Unknown unknown = group.getKey();
      String names = FieldPatterns.shorten(group.getValue());
      gaps =
          unknown.frames() == 0
              ? gaps.and(names, "neither trace has a value")
              : gaps.and(
                  Gap.of(
                          names + " in " + Numbers.count(unknown.frames(), "frame"),
                          "the values are unknown")
                      .from(unknown.fromNanos())
                      .until(unknown.toNanos()));
    }
    return gaps;
  }
}
