package hafensim.internal.replay.engine;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Leaks;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * One frame of a real client. It answers from the values that were saved, and asks the client if
 * that is still at this frame.
 */
final class KeptView implements View {
  private final View client;
  private List<Field> fields = List.of();
  private List<Datum> values = List.of();

  /** Fields are mostly read in the order in which they were asked for. */
  private int likely;

  /** Null unless the client waits at this frame. */
  private @Nullable Set<Field> read;

  KeptView(View client) {
    this.client = client;
  }

  void expect(List<Field> kept) {
    fields = kept;
  }

  void fill(List<Datum> kept) {
    values = kept;
  }

  /** Lets anything be read, and notes the fields that are. */
  void readsOn(Set<Field> noted) {
    read = noted;
  }

  @Override
  public Datum read(Field field) {
    if (read != null) {
      read.add(field);
    }
    int index =
        likely < fields.size() && fields.get(likely).equals(field) ? likely : fields.indexOf(field);
    likely = index + 1;
    return index < 0 ? waiting().read(field) : values.get(index);
  }

  private View waiting() {
    if (read == null) {
      throw new IllegalStateException("a listener reads more than it said that it would");
    }
    return client;
  }

  @Override
  public @Nullable List<Datum> widget(String name) {
    return waiting().widget(name);
  }

  @Override
  public Schema schema() {
    return client.schema();
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    return waiting().rows(table);
  }

  @Override
  public List<List<Datum>> objects(List<OwnField> columns, @Nullable SortedSet<Long> gobs) {
    return waiting().objects(columns, gobs);
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return waiting().rows(table, gob);
  }

  @Override
  public List<List<Datum>> rows(Table table, SortedSet<Long> gobs) {
    return waiting().rows(table, gobs);
  }

  @Override
  public @Nullable Leaks leaks() {
    return waiting().leaks();
  }
}
