package hafensim.internal.recorder.text;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Thing;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the name of one value of a single thing, such as {@code overlay(7, 1).shown}. */
public final class CellNames {
  /** What parts the names in a list: a comma that is not inside brackets. */
  public static final String SEPARATOR = ",(?![^()]*\\))";

  private static final Pattern NAME = Pattern.compile("(\\w+)\\s*\\(([^()]*)\\)\\s*\\.([\\w.]+)");

  private CellNames() {}

  /** Whether it is meant as one. */
  public static boolean isCell(String name) {
    return name.contains("(");
  }

  public static CellField parse(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw new BadInput(
          "'"
              + name
              + "' is not one value of a single thing, like position(7).x or overlay(7, 1).shown");
    }
    Thing thing = Suggestions.choose("thing", parts.group(1), List.of(Thing.values()));
    List<Datum> key =
        Stream.of(parts.group(2).split(",", -1)).map(word -> value(word.strip())).toList();
    if (!thing.takes(key)) {
      throw new BadInput("in " + name + ", " + thing.advice());
    }
    Column column = column(thing.table(), parts.group(3));
    if (column.type() == Field.Type.VALUES) {
      throw new BadInput(
          name + " holds several values; ask for one, as in argument(RESOURCE, 0).number");
    }
    return new CellField(name, new RowKey(thing, key), column);
  }

  /** Whether a profile declares a {@code my.} column is left for {@link OwnNames}. */
  public static Column column(Table table, String name) {
    Column column = Column.named(table, name);
    if (column == null) {
      throw new BadInput(
          name.startsWith(OwnField.PREFIX) && table != Table.GOBS
              ? "a profile adds columns only to the table gobs, as in gob(7)." + name
              : Suggestions.unknown("column", name, table.columns()));
    }
    return column;
  }

  /** A shell takes the quotes off a resource's name, so it needs none. */
  private static Datum value(String word) {
    if (word.matches("-?[0-9]{1,18}")) {
      return new Datum.Count(Long.parseLong(word));
    }
    return word.equals("player")
        ? RowKey.PLAYER
        : new Datum.Text(word.replaceAll("^[\"']|[\"']$", ""));
  }
}
