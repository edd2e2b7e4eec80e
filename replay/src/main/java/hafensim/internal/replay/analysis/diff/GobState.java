package hafensim.internal.replay.analysis.diff;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What one side holds under an object's id: its rows of three tables, which give resources by name.
 *
 * @param gobs two for a moment, if a removed object has not yet left when its successor joins
 * @param sure false if, for want of a resource, it is unknown whether the object is as they say
 */
record GobState(
    List<List<Datum>> gobs, List<List<Datum>> overlays, List<List<Datum>> positions, boolean sure) {
  /** A part that the two do not agree on, or that one of them does not know. */
  record Mismatch(String part, Datum a, Datum b) {}

  /** A column that is compared, and what a user calls it. */
  private record Part(String name, int column) {
    Part(String name, Table table, String column) {
      this(name, table.columns().indexOf(column));
    }
  }

  static final GobState NONE = new GobState(List.of(), List.of(), List.of(), true);

  private static final List<Part> OF_A_GOB =
      List.of(
          new Part("drawable", Table.GOBS, "resource"),
          new Part("bytes", Table.GOBS, "bytes"),
          new Part("x", Table.GOBS, "x"),
          new Part("y", Table.GOBS, "y"),
          new Part("angle", Table.GOBS, "angle"),
          new Part("virtual", Table.GOBS, "virtual"),
          new Part("sprouts", Table.GOBS, "sprouts"),
          new Part("sways", Table.GOBS, "sways"));
  private static final List<Part> OF_A_POSITION =
      List.of(
          new Part("mode", Table.POSITIONS, "mode"),
          new Part("drawn x", Table.POSITIONS, "x"),
          new Part("drawn y", Table.POSITIONS, "y"));
  private static final List<Part> OF_AN_OVERLAY =
      List.of(
          new Part("", Table.OVERLAYS, "resource"),
          new Part(" bytes", Table.OVERLAYS, "bytes"),
          new Part(" shown", Table.OVERLAYS, "shown"),
          new Part(" ending", Table.OVERLAYS, "ending"));
  private static final int OVERLAY_COUNT = Table.GOBS.columns().indexOf("overlays");
  private static final int OVERLAY_ID = Table.OVERLAYS.columns().indexOf("overlay");
  private static final int OVERLAY_RESOURCE = Table.OVERLAYS.columns().indexOf("resource");

  /** Those of the ids that the view has an object for. */
  static Map<Long, GobState> of(View view, SortedSet<Long> ids) {
    Map<Long, List<List<Datum>>> overlays = by(0, view.rows(Table.OVERLAYS, ids));
    Map<Long, List<List<Datum>>> positions = by(0, view.rows(Table.POSITIONS, ids));
    Map<Long, GobState> states = new HashMap<>();
    by(0, view.rows(Table.GOBS, ids))
        .forEach(
            (id, gobs) ->
                states.put(
                    id,
                    new GobState(
                        gobs,
                        overlays.getOrDefault(id, List.of()),
                        positions.getOrDefault(id, List.of()),
                        overlaysKnown(gobs) || view.listsAll(Table.GOBS))));
    return states;
  }

  private static Map<Long, List<List<Datum>>> by(int column, List<List<Datum>> rows) {
    Map<Long, List<List<Datum>>> groups = new HashMap<>();
    for (List<Datum> row : rows) {
      groups
          .computeIfAbsent(((Datum.Count) row.get(column)).value(), id -> new ArrayList<>())
          .add(row);
    }
    return groups;
  }

  private static boolean overlaysKnown(List<List<Datum>> gobs) {
    return gobs.stream().noneMatch(row -> row.get(OVERLAY_COUNT).equals(Datum.UNKNOWN));
  }

  List<Mismatch> against(GobState other) {
    if (!sure || !other.sure) {
      return List.of(new Mismatch("all parts", Datum.UNKNOWN, Datum.UNKNOWN));
    } else if (gobs.size() != other.gobs.size()) {
      return List.of(new Mismatch("present", presence(gobs), presence(other.gobs)));
    }
    List<Mismatch> found = new ArrayList<>();
    compare("", OF_A_GOB, gobs, other.gobs, found);
    // An old log has none. One that stands elsewhere is drawn elsewhere too, which needs no
    // telling.
    if (positions.size() == other.positions.size()
        && found.stream().noneMatch(each -> Set.of("x", "y").contains(each.part()))) {
      compare("", OF_A_POSITION, positions, other.positions, found);
    }
    if (!overlaysKnown(gobs) || !overlaysKnown(other.gobs)) {
      found.add(new Mismatch("overlays", Datum.UNKNOWN, Datum.UNKNOWN));
    } else if (!overlays.equals(other.overlays) || overlays.stream().anyMatch(GobState::inDoubt)) {
      compareOverlays(other, found);
    }
    return found;
  }

  private static boolean inDoubt(List<Datum> row) {
    return row.contains(Datum.UNKNOWN);
  }

  private static Datum presence(List<List<Datum>> rows) {
    return rows.size() > 1 ? new Datum.Count(rows.size()) : new Datum.Flag(!rows.isEmpty());
  }

  private void compareOverlays(GobState other, List<Mismatch> found) {
    Map<Long, List<List<Datum>>> ours = by(OVERLAY_ID, overlays);
    Map<Long, List<List<Datum>>> theirs = by(OVERLAY_ID, other.overlays);
    SortedSet<Long> ids = new TreeSet<>(ours.keySet());
    ids.addAll(theirs.keySet());
    for (long id : ids) {
      List<List<Datum>> x = ours.getOrDefault(id, List.of());
      List<List<Datum>> y = theirs.getOrDefault(id, List.of());
      if (x.size() == y.size()) {
        compare("overlay " + id, OF_AN_OVERLAY, x, y, found);
      } else {
        found.add(new Mismatch("overlay " + id, overlayName(x), overlayName(y)));
      }
    }
  }

  /** An overlay whose resource is unknown is still known to be there. */
  private static Datum overlayName(List<List<Datum>> rows) {
    if (rows.isEmpty()) {
      return Datum.ABSENT;
    }
    return rows.size() == 1 && rows.get(0).get(OVERLAY_RESOURCE) instanceof Datum.Text name
        ? name
        : presence(rows);
  }

  /** Takes two lists of one length. */
  private static void compare(
      String prefix,
      List<Part> parts,
      List<List<Datum>> ours,
      List<List<Datum>> theirs,
      List<Mismatch> found) {
    List<List<Datum>> x = inOrder(ours);
    List<List<Datum>> y = inOrder(theirs);
    for (int i = 0; i < x.size(); i++) {
      for (Part part : parts) {
        Datum a = x.get(i).get(part.column());
        Datum b = y.get(i).get(part.column());
        if (Difference.unknown(a, b) || !Difference.same(a, b)) {
          found.add(new Mismatch(prefix + part.name(), a, b));
        }
      }
    }
  }

  /** A client lists two of one id in any order. */
  private static List<List<Datum>> inOrder(List<List<Datum>> rows) {
    return rows.size() < 2
        ? rows
        : rows.stream().sorted(Comparator.comparing(Object::toString)).toList();
  }
}
