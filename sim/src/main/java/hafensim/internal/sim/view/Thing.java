package hafensim.internal.sim.view;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A kind of single thing: a row of a table, picked out by its first columns. */
public enum Thing {
  GOB(Table.GOBS, 1, "gob(ID)"),
  POSITION(Table.POSITIONS, 1, "position(ID)"),
  OVERLAY(Table.OVERLAYS, 2, "overlay(GOB, ID)"),
  SPROUT(Table.SPROUTS, 2, "sprout(GOB, NUMBER)"),
  WEATHER(Table.WEATHER, 1, "weather(RESOURCE)"),
  PARTICLE(Table.PARTICLES, 2, "particle(\"drop\", NUMBER), or with \"splash\" or \"flake\""),
  WTH(Table.WTH, 1, "wth(NUMBER)"),
  ARGUMENT(Table.ARGUMENTS, 2, "argument(RESOURCE, NUMBER)"),
  UNDRAWN(Table.UNDRAWN, 1, "undrawn(RESOURCE)"),
  UNSHOWN(Table.UNSHOWN, 2, "unshown(GOB, ID)");

  private final Table table;
  private final int keys;
  private final String usage;

  Thing(Table table, int keys, String usage) {
    this.table = table;
    this.keys = keys;
    this.usage = usage;
  }

  public Table table() {
    return table;
  }

  /** Whether its first column is an object's id. */
  public boolean ofObject() {
    return table.topic() == Topic.OBJECTS;
  }

  /** Whether these values pick out a row. */
  public boolean takes(List<Datum> key) {
    return key.size() == keys && IntStream.range(0, keys).allMatch(i -> fits(i, key.get(i)));
  }

  private boolean fits(int column, Datum value) {
    if (RowKey.PLAYER.equals(value)) {
      return column == 0 && ofObject();
    }
    return table.type(column) == Field.Type.TEXT
        ? value instanceof Datum.Text
        : value instanceof Datum.Count;
  }

  /** What to tell a user whose values do not. */
  public String advice() {
    return "write " + usage + ", with the values written out";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
