package hafensim.internal.replay.engine;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A frame that outlasts its replay. It has a copy of each field, and fetches a table when that is
 * first asked for.
 */
public final class FrameSnapshot implements View {
  private final Map<Field, Datum> values = Field.newMap();
  private final Map<Table, List<List<Datum>>> tables = new EnumMap<>(Table.class);
  private final Map<List<OwnField>, List<List<Datum>>> objects = new HashMap<>();
  private final Set<Table> complete = EnumSet.noneOf(Table.class);
  private final Source source;
  private final long nanos;

  public FrameSnapshot(Frame frame, Source source) {
    this.source = source;
    this.nanos = frame.nanos();
    source.schema().fields().forEach(field -> values.put(field, frame.read(field)));
    Stream.of(Table.values()).filter(frame.view()::listsAll).forEach(complete::add);
  }

  @Override
  public boolean listsAll(Table table) {
    return complete.contains(table);
  }

  @Override
  public Datum read(Field field) {
    return values.getOrDefault(field, Datum.UNKNOWN);
  }

  @Override
  public Schema schema() {
    return source.schema();
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    return tables.computeIfAbsent(table, key -> fetch(view -> view.rows(table)));
  }

  @Override
  public List<List<Datum>> objects(List<OwnField> columns, @Nullable SortedSet<Long> gobs) {
    return objects
        .computeIfAbsent(columns, key -> fetch(view -> view.objects(columns, null)))
        .stream()
        .filter(row -> gobs == null || gobs.contains(((Datum.Count) row.get(0)).value()))
        .toList();
  }

  private List<List<Datum>> fetch(Function<View, List<List<Datum>>> reading) {
    List<List<List<Datum>>> found = new ArrayList<>();
    source.replay(
        nanos,
        frame -> {
          if (frame.nanos() == nanos) {
            found.add(reading.apply(frame.view()));
          }
        });
    return found.get(found.size() - 1);
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return rows(table).stream().filter(row -> row.get(0).equals(new Datum.Count(gob))).toList();
  }
}
