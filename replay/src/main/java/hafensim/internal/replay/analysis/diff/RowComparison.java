package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Compares the rows of two views. All that it knows of a table comes from its declaration. */
public final class RowComparison {
  private static final int OVERLAY_COUNT = Table.GOBS.columns().indexOf("overlays");

  private RowComparison() {}

  /** Compares a whole table. */
  public static List<RowMismatch> between(View a, View b, Table table) {
    return compare(
        table, a.rows(table), b.rows(table), () -> a.listsAll(table) && b.listsAll(table));
  }

  /**
   * Of some objects, by id, with an entry for each. An object that only one side has is one
   * mismatch, whatever its other rows.
   *
   * @param tables tables of objects, with {@link Table#GOBS} among them
   * @param own the profile's columns that are compared too
   */
  public static Map<Long, List<RowMismatch>> between(
      View a, View b, List<Table> tables, List<OwnField> own, SortedSet<Long> gobs) {
    List<String> columns = Table.GOBS.columnsWith(own);
    Map<Long, List<RowMismatch>> found = new HashMap<>();
    SortedSet<Long> alike = new TreeSet<>();
    Map<Long, List<List<Datum>>> inA = byGob(a.objects(own, gobs));
    Map<Long, List<List<Datum>>> inB = byGob(b.objects(own, gobs));
    for (long gob : gobs) {
      List<List<Datum>> x = inA.getOrDefault(gob, List.of());
      List<List<Datum>> y = inB.getOrDefault(gob, List.of());
      if (inDoubt(a, x) || inDoubt(b, y)) {
        found.put(gob, presence(gob, Datum.UNKNOWN, Datum.UNKNOWN));
      } else if (x.size() != y.size()) {
        found.put(gob, presence(gob, count(x), count(y)));
      } else {
        found.put(gob, new ArrayList<>(compare(Table.GOBS, columns, x, y, () -> true)));
        alike.add(gob);
      }
    }
    for (Table table : tables) {
      if (table != Table.GOBS && !alike.isEmpty()) {
        addMismatches(a, b, table, alike, found);
      }
    }
    return found;
  }

  private static void addMismatches(
      View a, View b, Table table, SortedSet<Long> gobs, Map<Long, List<RowMismatch>> found) {
    List<List<Datum>> allOfA = a.rows(table, gobs);
    List<List<Datum>> allOfB = b.rows(table, gobs);
    if (surelyEqual(allOfA, allOfB)) {
      return;
    }
    Map<Long, List<List<Datum>>> inA = byGob(allOfA);
    Map<Long, List<List<Datum>>> inB = byGob(allOfB);
    for (long gob : gobs) {
      requireNonNull(found.get(gob))
          .addAll(
              compare(
                  table,
                  inA.getOrDefault(gob, List.of()),
                  inB.getOrDefault(gob, List.of()),
                  () -> a.listsAll(table, gob) && b.listsAll(table, gob)));
    }
  }

  private static Map<Long, List<List<Datum>>> byGob(List<List<Datum>> rows) {
    return rows.isEmpty()
        ? Map.of()
        : rows.stream().collect(groupingBy(row -> ((Datum.Count) row.get(0)).value()));
  }

  /** For want of a resource, it may be unknown whether an object is there at all. */
  private static boolean inDoubt(View view, List<List<Datum>> gobs) {
    return gobs.stream().anyMatch(row -> row.get(OVERLAY_COUNT).equals(Datum.UNKNOWN))
        && !view.listsAll(Table.GOBS);
  }

  private static List<RowMismatch> presence(long gob, Datum a, Datum b) {
    return List.of(
        new RowMismatch(Table.GOBS, List.of(new Datum.Count(gob)), RowMismatch.ROW, a, b));
  }

  /** There are two for a moment, if a removed object has not left when its successor joins. */
  private static Datum count(List<List<Datum>> rows) {
    return rows.size() > 1 ? new Datum.Count(rows.size()) : new Datum.Flag(!rows.isEmpty());
  }

  /** Takes a way to ask whether a row that a side does not list is known not to exist. */
  public static List<RowMismatch> compare(
      Table table, List<List<Datum>> a, List<List<Datum>> b, BooleanSupplier listsAll) {
    return compare(table, table.columns(), a, b, listsAll);
  }

  private static List<RowMismatch> compare(
      Table table,
      List<String> columns,
      List<List<Datum>> a,
      List<List<Datum>> b,
      BooleanSupplier listsAll) {
    if (surelyEqual(a, b)) {
      return List.of();
    }
    Map<List<Datum>, List<List<Datum>>> inA = byKey(table, a);
    Map<List<Datum>, List<List<Datum>>> inB = byKey(table, b);
    Set<List<Datum>> keys = new LinkedHashSet<>(inA.keySet());
    keys.addAll(inB.keySet());
    List<RowMismatch> found = new ArrayList<>();
    for (List<Datum> key : keys) {
      List<List<Datum>> x = inOrder(inA.getOrDefault(key, List.of()));
      List<List<Datum>> y = inOrder(inB.getOrDefault(key, List.of()));
      if (x.size() == y.size()) {
        for (int i = 0; i < x.size(); i++) {
          addCells(table, columns, key, x.get(i), y.get(i), found);
        }
      } else if (listsAll.getAsBoolean()) {
        found.add(new RowMismatch(table, key, RowMismatch.ROW, name(table, x), name(table, y)));
      } else {
        found.add(new RowMismatch(table, key, RowMismatch.ROW, Datum.UNKNOWN, Datum.UNKNOWN));
      }
    }
    return found;
  }

  private static boolean surelyEqual(List<List<Datum>> a, List<List<Datum>> b) {
    for (List<Datum> row : a) {
      if (row.contains(Datum.UNKNOWN)) {
        return false;
      }
    }
    return a.equals(b);
  }

  private static void addCells(
      Table table,
      List<String> columns,
      List<Datum> key,
      List<Datum> a,
      List<Datum> b,
      List<RowMismatch> found) {
    for (int column = key.size(); column < a.size(); column++) {
      Datum x = a.get(column);
      Datum y = b.get(column);
      if (Difference.unknown(x, y) || !Difference.same(x, y)) {
        found.add(new RowMismatch(table, key, columns.get(column), x, y));
      }
    }
  }

  private static Map<List<Datum>, List<List<Datum>>> byKey(Table table, List<List<Datum>> rows) {
    return rows.stream()
        .collect(
            groupingBy(
                row -> row.subList(0, table.keys()), LinkedHashMap::new, Collectors.toList()));
  }

  /** A client lists the rows of one key in any order. */
  private static List<List<Datum>> inOrder(List<List<Datum>> rows) {
    return rows.size() < 2
        ? rows
        : rows.stream().sorted(Comparator.comparing(Object::toString)).toList();
  }

  /** What stands for the rows of one key: the text that follows it, such as a resource's name. */
  private static Datum name(Table table, List<List<Datum>> rows) {
    if (rows.size() != 1) {
      return rows.isEmpty() ? Datum.ABSENT : new Datum.Text(rows.size() + "-fold");
    }
    return rows.get(0).get(table.keys()) instanceof Datum.Text name
        ? name
        : new Datum.Text("present");
  }
}
