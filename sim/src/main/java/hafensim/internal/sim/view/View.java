package hafensim.internal.sim.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A client's state as it stands now. It changes as the replay goes on, so copy what you keep. */
public interface View {
  /** A field that its schema lacks is unknown. */
  Datum read(Field field);

  default Schema schema() {
    return Schema.MODEL;
  }

  /** The rows, in the table's order, with a cell for each of its columns. */
  List<List<Datum>> rows(Table table);

  /** The particles' table, drawn with other random numbers than those of the seed 0. */
  default List<List<Datum>> particles(long seed) {
    return rows(Table.PARTICLES);
  }

  /** Only the rows of one object, found without a look at the others. */
  List<List<Datum>> rows(Table table, long gob);

  /** Only the rows of these objects. */
  default List<List<Datum>> rows(Table table, SortedSet<Long> gobs) {
    List<List<Datum>> all = new ArrayList<>();
    gobs.forEach(gob -> all.addAll(rows(table, gob)));
    return all;
  }

  /**
   * Rows of {@link Table#GOBS}, each followed by these columns of a profile's. One that the schema
   * lacks is unknown.
   *
   * @param gobs null for all
   */
  default List<List<Datum>> objects(List<OwnField> columns, @Nullable SortedSet<Long> gobs) {
    List<List<Datum>> rows = gobs == null ? rows(Table.GOBS) : rows(Table.GOBS, gobs);
    return columns.isEmpty()
        ? rows
        : rows.stream()
            .map(
                row ->
                    Stream.concat(row.stream(), columns.stream().map(column -> Datum.UNKNOWN))
                        .toList())
            .toList();
  }

  /** One row of the widgets' table, or null. A real client finds it without listing the others. */
  default @Nullable List<Datum> widget(String name) {
    return rows(Table.WIDGETS).stream()
        .filter(row -> row.get(0).equals(new Datum.Text(name)))
        .findFirst()
        .orElse(null);
  }

  /** Those of the objects that have joined, by id. */
  default List<Drawn> drawn(SortedSet<Long> gobs) {
    return rows(Table.POSITIONS, gobs).stream().map(Drawn::of).filter(Objects::nonNull).toList();
  }

  /** Whether a row that is not in the table is known not to exist. */
  default boolean listsAll(Table table) {
    Field count = table == Table.UNSHOWN ? BuiltInField.PLUMES_COUNT : table.kin(-1);
    return count == null || !read(count).equals(Datum.UNKNOWN);
  }

  /** The same for the rows of one object. */
  default boolean listsAll(Table table, long gob) {
    int count = Table.GOBS.columns().indexOf(table == Table.SPROUTS ? "sprouts" : "overlays");
    return listsAll(table)
        || (listsAll(Table.GOBS)
            && rows(Table.GOBS, gob).stream()
                .noneMatch(row -> row.get(count).equals(Datum.UNKNOWN)));
  }

  /** Searches a real client's memory. Null for any other. */
  default @Nullable Leaks leaks() {
    return null;
  }
}
