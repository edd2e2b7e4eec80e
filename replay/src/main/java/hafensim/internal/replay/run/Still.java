package hafensim.internal.replay.run;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A copy of a view, which outlasts its replay. */
public final class Still implements View {
  private final Map<Field, Datum> values = new EnumMap<>(Field.class);
  private final Map<Table, List<List<Datum>>> tables = new EnumMap<>(Table.class);

  public Still(View view) {
    Stream.of(Field.values()).forEach(field -> values.put(field, view.read(field)));
    Stream.of(Table.values()).forEach(table -> tables.put(table, view.rows(table)));
  }

  @Override
  public Datum read(Field field) {
    return requireNonNull(values.get(field));
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    return requireNonNull(tables.get(table));
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return rows(table).stream().filter(row -> row.get(0).equals(new Datum.Count(gob))).toList();
  }
}
