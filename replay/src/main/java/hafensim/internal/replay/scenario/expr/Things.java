package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A kind of single thing: a row of a table, picked out by its first columns. */
enum Things {
  GOB(Table.GOBS, 1, "gob(ID)"),
  OVERLAY(Table.OVERLAYS, 2, "overlay(GOB, ID)"),
  SPROUT(Table.SPROUTS, 2, "sprout(GOB, NUMBER)"),
  WEATHER(Table.WEATHER, 1, "weather(RESOURCE)"),
  PARTICLE(Table.PARTICLES, 2, "particle(\"drop\", NUMBER), or with \"splash\" or \"flake\""),
  WTH(Table.WTH, 1, "wth(NUMBER)"),
  ARGUMENT(Table.ARGUMENTS, 2, "argument(RESOURCE, NUMBER)"),
  UNDRAWN(Table.UNDRAWN, 1, "undrawn(RESOURCE)"),
  UNSHOWN(Table.UNSHOWN, 2, "unshown(GOB, ID)");

  final Table table;
  private final int keys;
  private final String usage;

  Things(Table table, int keys, String usage) {
    this.table = table;
    this.keys = keys;
    this.usage = usage;
  }

  /** Whether its first column is an object's id. */
  boolean ofObject() {
    return table.topic() == Topic.OBJECTS;
  }

  /** The values of the first columns, which have to be written out. */
  List<Datum> key(Token name, List<Term> arguments) {
    List<Datum> key = new ArrayList<>();
    for (int i = 0; i < Math.min(arguments.size(), keys); i++) {
      Datum literal = arguments.get(i).literal();
      if (table.type(i) == Field.Type.TEXT
          ? literal instanceof Datum.Text
          : literal instanceof Datum.Count) {
        key.add(literal);
      }
    }
    if (key.size() != keys || arguments.size() != keys) {
      throw new Mistake(name.from(), "write " + usage + ", with the values written out");
    }
    return key;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
