package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Compares the objects of two replays by id. In each frame it looks only at those that either side
 * has changed or moved, and the rest stay as equal or unequal as they were.
 */
final class ObjectComparison {
  private static final int MOST_OBJECTS_SHOWN = 5;
  private static final int MOST_PARTS_SHOWN = 6;
  private static final int MOST_CLASSES_NAMED = 3;

  /** All that has to be read of an object that has only moved. */
  private static final List<Table> PLACES = List.of(Table.GOBS, Table.POSITIONS);

  private final ReplaySide a;
  private final ReplaySide b;
  private final List<Table> tables;
  private final ColumnTally tally;

  /** The columns that the profiles of both add. */
  private final List<OwnField> own;

  /** How each differs now, by id. */
  private final SortedMap<Long, List<RowMismatch>> apart = new TreeMap<>();

  /** Those that moved apart in the last frame. They may since have met. */
  private Set<Long> strayed = Set.of();

  ObjectComparison(ReplaySide a, ReplaySide b, List<Table> tables, ColumnTally tally) {
    this.a = a;
    this.b = b;
    this.tables = tables;
    this.tally = tally;
    this.own = a.schema().ownColumns().stream().filter(b.schema().ownColumns()::contains).toList();
  }

  void compare() {
    if (tables.isEmpty()) {
      return;
    }
    SortedSet<Long> changed = new TreeSet<>(a.changedGobs());
    changed.addAll(b.changedGobs());
    look(changed, tables);
    if (tables.contains(Table.POSITIONS)) {
      SortedSet<Long> moved = new TreeSet<>(strayed);
      strayed = unlike(a.moving(), b.moving());
      moved.addAll(strayed);
      moved.removeAll(changed);
      look(moved, PLACES);
    }
  }

  private static Set<Long> unlike(List<Drawn> inA, List<Drawn> inB) {
    if (inA.equals(inB)) {
      return Set.of();
    }
    Set<Drawn> shared = new HashSet<>(inA);
    shared.retainAll(new HashSet<>(inB));
    return Stream.concat(inA.stream(), inB.stream())
        .filter(each -> !shared.contains(each))
        .map(Drawn::gob)
        .collect(toSet());
  }

  private void look(SortedSet<Long> gobs, List<Table> read) {
    if (gobs.isEmpty()) {
      return;
    }
    Map<Long, List<RowMismatch>> found = RowComparison.between(a.view(), b.view(), read, own, gobs);
    for (long gob : gobs) {
      List<RowMismatch> before = apart.getOrDefault(gob, List.of());
      List<RowMismatch> now = new ArrayList<>(requireNonNull(found.get(gob)));
      before.stream().filter(each -> !read.contains(each.table())).forEach(now::add);
      List<RowMismatch> known = tally.replace(before, now, a.nanos());
      if (known.isEmpty()) {
        apart.remove(gob);
      } else {
        apart.put(gob, known);
      }
    }
  }

  boolean differ() {
    return !apart.isEmpty();
  }

  /** The first few of those that differ now. */
  SortedSet<Long> shown() {
    return new TreeSet<>(apart.keySet().stream().limit(MOST_OBJECTS_SHOWN).toList());
  }

  /** Such as "object 7", "objects 1, 2, 3, 4, 5 and 20 more" or "object 7 (haven.Hitbox)". */
  String names() {
    List<String> classes =
        shown().stream()
            .flatMap(id -> requireNonNull(apart.get(id)).stream())
            .filter(each -> each.table() == Table.PARTS)
            .map(each -> Cells.shown(each.key().get(1)))
            .distinct()
            .toList();
    return (apart.size() == 1 ? "object " : "objects ")
        + firstOf(apart.keySet(), MOST_OBJECTS_SHOWN)
        + (classes.isEmpty() ? "" : " (" + firstOf(classes, MOST_CLASSES_NAMED) + ")");
  }

  private static String firstOf(Collection<?> all, int most) {
    List<String> words = new ArrayList<>(all.stream().limit(most).map(Object::toString).toList());
    if (all.size() > most) {
      words.add(all.size() - most + " more");
    }
    String last = words.remove(words.size() - 1);
    return words.isEmpty() ? last : String.join(", ", words) + " and " + last;
  }

  /** How those that are shown differ, under a line of headings. */
  List<List<String>> table() {
    List<List<String>> lines = new ArrayList<>(List.of(List.of("object", "part", "A", "B")));
    for (long id : shown()) {
      List<RowMismatch> all = requireNonNull(apart.get(id));
      for (RowMismatch each : all.subList(0, Math.min(all.size(), MOST_PARTS_SHOWN))) {
        lines.add(
            List.of(Long.toString(id), each.part(), Cells.shown(each.a()), Cells.shown(each.b())));
      }
      if (all.size() > MOST_PARTS_SHOWN) {
        lines.add(List.of(Long.toString(id), all.size() - MOST_PARTS_SHOWN + " more", "", ""));
      }
    }
    return lines;
  }
}
