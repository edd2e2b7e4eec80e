package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Measures for how long and by how much two sides have differed in each column of the tables. */
final class ColumnTally {
  private static final class Column {
    final Difference difference;

    /** How many of its cells differ now. */
    int apart;

    Column(Difference difference) {
      this.difference = difference;
    }
  }

  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final SortedSet<String> unknown = new TreeSet<>();

  /** Takes what a new look has found in place of an earlier one. Returns the known among them. */
  List<RowMismatch> replace(List<RowMismatch> before, List<RowMismatch> now, long nanos) {
    before.forEach(each -> requireNonNull(columns.get(each.columnName())).apart--);
    List<RowMismatch> known = new ArrayList<>(now.size());
    for (RowMismatch each : now) {
      if (each.unknown()) {
        unknown.add(each.columnName());
      } else {
        Column column =
            columns.computeIfAbsent(
                each.columnName(), name -> new Column(new Difference(name, nanos)));
        column.apart++;
        column.difference.reach(
            nanos,
            // Most whole numbers in a table are ids, which have no distance.
            each.a() instanceof Datum.Count ? 0 : Difference.distance(each.a(), each.b()),
            each.table().ofObjects() ? "object " + Cells.shown(each.key().get(0)) : "");
        known.add(each);
      }
    }
    return known;
  }

  void endFrame(long nanos) {
    for (Column column : columns.values()) {
      if (column.apart > 0) {
        column.difference.apart(nanos, 0);
      } else {
        column.difference.together(nanos);
      }
    }
  }

  List<Difference> differences() {
    return columns.values().stream().map(column -> column.difference).toList();
  }

  /** The columns in which a cell could not be compared. */
  SortedSet<String> unknown() {
    return unknown;
  }
}
