package hafensim.internal.sim.view;

import org.jspecify.annotations.Nullable;

/** A column of a table: a declared one, or one that a client's profile adds to the objects'. */
public record Column(Table table, String name) {
  /** Null unless it is declared, or a profile could add it. */
  public static @Nullable Column named(Table table, String name) {
    return table.columns().contains(name) || (table == Table.GOBS && OwnField.isName(name))
        ? new Column(table, name)
        : null;
  }

  /** Null if it is a declared one. */
  public @Nullable OwnField own() {
    return name.startsWith(OwnField.PREFIX) ? new OwnField(name) : null;
  }

  /** Where it is in a row; -1 for a profile's own. */
  public int index() {
    return table.columns().indexOf(name);
  }

  public Field.Type type() {
    return own() == null ? table.type(index()) : Field.Type.OWN;
  }

  /** The field whose code computes it. */
  public @Nullable Field kin() {
    return table.kin(index());
  }
}
