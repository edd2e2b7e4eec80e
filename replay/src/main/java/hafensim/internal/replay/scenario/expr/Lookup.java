package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.List;

/** The search for one row of a table, frame after frame, and whether it has ever been found. */
final class Lookup {
  private final Things things;
  private final List<Datum> key;
  private boolean missed;
  private boolean found;

  Lookup(Things things, List<Datum> key) {
    this.things = things;
    this.key = key;
  }

  /**
   * Reads a column of the row. With -1 for the column, it reads only whether there is such a row.
   */
  Datum read(View view, int column) {
    Table table = things.table;
    Long gob = things.ofObject() && key.get(0) instanceof Datum.Count id ? id.value() : null;
    for (List<Datum> row : gob == null ? view.rows(table) : view.rows(table, gob)) {
      if (row.subList(0, key.size()).equals(key)) {
        found = true;
        // An overlay that may be ending may also have gone.
        if (things == Things.OVERLAY
            && row.get(table.columns().indexOf("ending")).equals(Datum.UNKNOWN)) {
          return Datum.UNKNOWN;
        }
        return column < 0 ? new Datum.Text("present") : row.get(column);
      }
    }
    boolean known = gob == null ? view.listsAll(table) : view.listsAll(table, gob);
    missed |= known;
    return known ? Datum.ABSENT : Datum.UNKNOWN;
  }

  boolean neverFound() {
    return missed && !found;
  }
}
