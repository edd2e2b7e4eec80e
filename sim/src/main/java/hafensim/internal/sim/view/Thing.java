package hafensim.internal.sim.view;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A kind of single thing: a row of a table, picked out by its first columns. */
public enum Thing {
  GOB(Table.GOBS, "gob(ID)"),
  POSITION(Table.POSITIONS, "position(ID)"),
  OVERLAY(Table.OVERLAYS, "overlay(GOB, ID)"),
  SPROUT(Table.SPROUTS, "sprout(GOB, NUMBER)"),
  WEATHER(Table.WEATHER, "weather(RESOURCE)"),
  PARTICLE(Table.PARTICLES, "particle(\"drop\", NUMBER), or with \"splash\" or \"flake\""),
  WTH(Table.WTH, "wth(NUMBER)"),
  ARGUMENT(Table.ARGUMENTS, "argument(RESOURCE, NUMBER)"),
  UNDRAWN(Table.UNDRAWN, "undrawn(RESOURCE)"),
  UNSHOWN(Table.UNSHOWN, "unshown(GOB, ID)"),
  PART(Table.PARTS, "part(GOB, \"CLASS\")"),
  WIDGET(Table.WIDGETS, "widget(\"NAME\"), or widget(ID)"),
  SENT(Table.SENT, "sent(\"NAME\")");

  private final Table table;
  private final String usage;

  Thing(Table table, String usage) {
    this.table = table;
    this.usage = usage;
  }

  public Table table() {
    return table;
  }

  /** Whether its first column is an object's id. */
  public boolean ofObject() {
    return table.ofObjects();
  }

  /** Whether these values pick out a row. */
  public boolean takes(List<Datum> key) {
    return key.size() == table.keys()
        && IntStream.range(0, key.size()).allMatch(i -> fits(i, key.get(i)));
  }

  private boolean fits(int column, Datum value) {
    if (RowKey.PLAYER.equals(value)) {
      return column == 0 && ofObject();
    } else if (this == WIDGET && value instanceof Datum.Count) {
      return true;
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
