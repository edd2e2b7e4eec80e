package hafensim.internal.replay.analysis.diff;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * A cell or a row of a table that two sides do not agree on, or that one of them does not know.
 *
 * @param key the values that pick out the row
 * @param column {@link #ROW} if they differ in whether there is such a row
 */
public record RowMismatch(Table table, List<Datum> key, String column, Datum a, Datum b) {
  public static final String ROW = "";

  /** Whether they differ in a whole row. */
  public boolean ofRow() {
    return column.equals(ROW);
  }

  public boolean unknown() {
    return Difference.unknown(a, b);
  }

  /** Whether only one of them has the object. */
  public boolean ofPresence() {
    return table == Table.GOBS && ofRow();
  }

  /** Such as "overlays bytes", or "overlays" for a whole row. */
  public String columnName() {
    return ofRow() ? table.toString() : table + " " + column;
  }

  /** Such as "overlay 1 bytes". It leaves out which object the row belongs to. */
  public String part() {
    if (table == Table.GOBS) {
      return ofRow() ? "present" : column;
    }
    List<String> words = new ArrayList<>(List.of(table.toString().replaceFirst("s$", "")));
    key.stream().skip(table.ofObjects() ? 1 : 0).map(Cells::shown).forEach(words::add);
    if (!ofRow()) {
      words.add(column);
    }
    return String.join(" ", words);
  }
}
