package hafensim.internal.replay.scenario.expr;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The row that {@code count}, {@code all} or {@code any} is testing. A column name with no table
 * reads from this row.
 */
final class CurrentRow {
  final Table table;

  /** The {@code my.} names that are used of it. Only a profile says which of them are columns. */
  private final Set<OwnField> own = new LinkedHashSet<>();

  private final Map<Term, Column> terms = new HashMap<>();
  private List<String> columns;
  private List<Datum> cells = List.of();

  CurrentRow(Table table) {
    this.table = table;
    this.columns = table.columns();
  }

  /** All the rows of this frame, each of which can then be given to {@link #moveTo}. */
  List<List<Datum>> list(View view) {
    List<OwnField> asked = own.stream().filter(view.schema().ownColumns()::contains).toList();
    columns = table.columnsWith(asked);
    return asked.isEmpty() ? view.rows(table) : view.objects(asked, null);
  }

  void moveTo(List<Datum> row) {
    cells = row;
  }

  /** The term of a bare column, which tells {@code presence} of each value that it reads. */
  Term term(Token word, Column column, Presence presence) {
    OwnField field = column.own();
    if (field != null) {
      own.add(field);
    }
    Term term =
        new Term(
            Term.Type.of(column),
            word.from(),
            word.to(),
            frame -> {
              int index = columns.indexOf(column.name());
              return index < 0 && field != null
                  ? frame.read(field)
                  : presence.note(cells.get(index));
            });
    terms.put(term, column);
    return term;
  }

  /** Null unless the term is a bare column. */
  @Nullable Column columnOf(Term term) {
    return terms.get(term);
  }

  /** Whether the term is a bare column that {@link #name} has too. */
  boolean isKey(Term term) {
    Column column = terms.get(term);
    return column != null && column.own() == null && column.index() < table.keys();
  }

  /** The columns that pick it out, such as "gob 7, overlay 1". */
  String name() {
    return IntStream.range(0, table.keys())
        .mapToObj(i -> columns.get(i) + " " + Cells.shown(cells.get(i)))
        .collect(joining(", "));
  }
}
