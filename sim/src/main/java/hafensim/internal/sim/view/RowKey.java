package hafensim.internal.sim.view;

import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Picks out one row of a table, by the values of its first columns. */
public record RowKey(Thing thing, List<Datum> values) {
  /** In place of an object's id, the one that is the player's at the time. */
  public static final Datum PLAYER = new Datum.Names(List.of("player"));

  /** A widget that has no other name goes by the server's id. */
  public RowKey {
    if (thing == Thing.WIDGET && values.get(0) instanceof Datum.Count id) {
      values = List.of(new Datum.Text(Long.toString(id.value())));
    }
  }

  public boolean ofPlayer() {
    return values.get(0).equals(PLAYER);
  }

  /** Null unless it names an object by its id. */
  public @Nullable Long gob() {
    return thing.ofObject() && values.get(0) instanceof Datum.Count id ? id.value() : null;
  }

  /**
   * Reads a column of the row. With -1 for the column, it reads only whether there is such a row.
   */
  public Datum read(View view, long player, int column) {
    Table table = thing.table();
    List<Datum> row = find(view, player);
    if (row == null && thing == Thing.SENT && column == table.columns().indexOf("count")) {
      return view.listsAll(table) ? new Datum.Count(0) : Datum.UNKNOWN;
    } else if (row == null) {
      Long gob = gob(player);
      return (gob == null ? view.listsAll(table) : view.listsAll(table, gob))
          ? Datum.ABSENT
          : Datum.UNKNOWN;
    }
    // An overlay that may be ending may also have gone.
    if (thing == Thing.OVERLAY
        && row.get(table.columns().indexOf("ending")).equals(Datum.UNKNOWN)) {
      return Datum.UNKNOWN;
    }
    return column < 0 ? new Datum.Text("present") : row.get(column);
  }

  /** The same for any column, a profile's own too. */
  public Datum read(View view, long player, Column column) {
    OwnField own = column.own();
    Long gob = gob(player);
    if (own == null || gob == null) {
      return read(view, player, column.index());
    }
    List<List<Datum>> rows = view.objects(List.of(own), new TreeSet<>(Set.of(gob)));
    return rows.isEmpty() ? read(view, player, -1) : rows.get(0).get(Table.GOBS.columns().size());
  }

  private @Nullable Long gob(long player) {
    return !ofPlayer() ? gob() : player == Input.Player.NONE ? null : Long.valueOf(player);
  }

  /** Null if there is none. */
  public @Nullable List<Datum> find(View view, long player) {
    Long gob = gob(player);
    if (gob == null && ofPlayer()) {
      return null;
    }
    if (thing == Thing.WIDGET) {
      return view.widget(((Datum.Text) values.get(0)).text());
    }
    int first = gob == null ? 0 : 1;
    for (List<Datum> row : gob == null ? view.rows(thing.table()) : view.rows(thing.table(), gob)) {
      if (row.subList(first, values.size()).equals(values.subList(first, values.size()))) {
        return row;
      }
    }
    return null;
  }
}
