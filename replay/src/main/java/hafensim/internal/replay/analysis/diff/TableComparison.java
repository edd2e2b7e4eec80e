package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Compares every declared table that two replays have, except the random ones. It reads a table
 * again only when an engine says that it may have changed.
 */
final class TableComparison {
  private static final int MOST_SHOWN = 10;

  private final ReplaySide a;
  private final ReplaySide b;
  private final List<Table> shared;
  private final ColumnTally tally = new ColumnTally();
  private final ObjectComparison objects;

  /** The tables that are not of objects, and how each differs now. */
  private final Map<Table, List<RowMismatch>> others = new EnumMap<>(Table.class);

  private final Revisions ofA;
  private final Revisions ofB;

  TableComparison(ReplaySide a, ReplaySide b) {
    this.a = a;
    this.b = b;
    shared = comparable().filter(a::has).filter(b::has).toList();
    objects = new ObjectComparison(a, b, shared.stream().filter(Table::ofObjects).toList(), tally);
    shared.stream()
        .filter(table -> !table.ofObjects())
        .forEach(table -> others.put(table, List.of()));
    ofA = new Revisions(a::revision);
    ofB = new Revisions(b::revision);
  }

  private static Stream<Table> comparable() {
    return Stream.of(Table.values()).filter(table -> !table.random());
  }

  /** How many tables both have. */
  int size() {
    return shared.size();
  }

  void compare() {
    objects.compare();
    for (Map.Entry<Table, List<RowMismatch>> each : others.entrySet()) {
      boolean inA = ofA.changed(each.getKey());
      boolean inB = ofB.changed(each.getKey());
      if (inA || inB) {
        each.setValue(
            tally.replace(
                each.getValue(),
                RowComparison.between(a.view(), b.view(), each.getKey()),
                a.nanos()));
      }
    }
    tally.endFrame(a.nanos());
  }

  ObjectComparison objects() {
    return objects;
  }

  /** The tables that differ now, other than those of objects. */
  List<Table> differing() {
    return others.keySet().stream()
        .filter(table -> !requireNonNull(others.get(table)).isEmpty())
        .toList();
  }

  /** How some of those differ, under a line of headings. */
  List<List<String>> table(List<Table> tables) {
    List<RowMismatch> all =
        tables.stream().flatMap(table -> requireNonNull(others.get(table)).stream()).toList();
    List<List<String>> lines = new ArrayList<>(List.of(List.of("row", "A", "B")));
    all.stream()
        .limit(MOST_SHOWN)
        .forEach(
            each -> lines.add(List.of(each.part(), Cells.shown(each.a()), Cells.shown(each.b()))));
    if (all.size() > MOST_SHOWN) {
      lines.add(List.of(all.size() - MOST_SHOWN + " more", "", ""));
    }
    return lines;
  }

  List<Difference> differences() {
    return tally.differences();
  }

  /** Such as "the table grids" or "the tables wth, arguments". */
  static String names(List<Table> tables) {
    return tables.stream()
        .map(Table::toString)
        .collect(joining(", ", tables.size() == 1 ? "the table " : "the tables ", ""));
  }

  Gaps gaps() {
    Gaps gaps = onlyIn(a, b, "A").and(onlyIn(b, a, "B"));
    for (UnreadAttributes.Kind kind : UnreadAttributes.Kind.values()) {
      // If one side has the table of health, it has been compared or named above.
      boolean told =
          kind == UnreadAttributes.Kind.HEALTH && (a.has(Table.HEALTH) || b.has(Table.HEALTH));
      if (!told && (a.unread.seen.contains(kind) || b.unread.seen.contains(kind))) {
        gaps = gaps.and(kind.gap);
      }
    }
    return tally.unknown().isEmpty()
        ? gaps
        : gaps.and("some cells of " + String.join(", ", tally.unknown()), "the values are unknown");
  }

  /** A replay tells by itself of the topics that it lacks. */
  private static Gaps onlyIn(ReplaySide holder, ReplaySide other, String name) {
    List<Table> tables =
        comparable()
            .filter(each -> holder.has(each) && other.replays(each) && !other.has(each))
            .toList();
    String columns =
        holder.schema().ownColumns().stream()
            .filter(each -> !other.schema().ownColumns().contains(each))
            .map(OwnField::name)
            .collect(joining(", "));
    String why = "only " + name + " has that";
    Gaps gaps = tables.isEmpty() ? Gaps.NONE : Gaps.NONE.and(names(tables), why);
    return columns.isEmpty() ? gaps : gaps.and(columns + " of each object", why);
  }
}
