package hafensim.internal.replay.engine;

import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Leaks;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * A view in which the fields of a topic are unknown if the log has no inputs for it. They would
 * otherwise show their initial values.
 */
final class TopicView implements View {
  private final View whole;
  private final Set<Topic> topics;
  private final Only only;
  private final Set<BuiltInField> unknown = EnumSet.allOf(BuiltInField.class);

  TopicView(View whole, Set<Topic> topics, Only only) {
    this.whole = whole;
    this.topics = topics;
    this.only = only;
    unknown.removeIf(field -> field.isKnownWith(topics));
  }

  @Override
  public Datum read(Field field) {
    return field instanceof BuiltInField builtIn && unknown.contains(builtIn)
        ? Datum.UNKNOWN
        : whole.read(field);
  }

  @Override
  public @Nullable List<Datum> widget(String name) {
    return has(Table.WIDGETS) ? whole.widget(name) : null;
  }

  @Override
  public Schema schema() {
    return whole.schema();
  }

  @Override
  public List<List<Datum>> rows(Table table) {
    return has(table) ? whole.rows(table) : List.of();
  }

  @Override
  public List<List<Datum>> particles(long seed) {
    return topics.contains(Topic.WEATHER) ? whole.particles(seed) : List.of();
  }

  @Override
  public List<List<Datum>> rows(Table table, long gob) {
    return has(table) ? whole.rows(table, gob) : List.of();
  }

  @Override
  public List<List<Datum>> rows(Table table, SortedSet<Long> gobs) {
    return has(table) ? whole.rows(table, gobs) : List.of();
  }

  @Override
  public List<List<Datum>> objects(List<OwnField> columns, @Nullable SortedSet<Long> gobs) {
    return has(Table.GOBS) ? whole.objects(columns, gobs) : List.of();
  }

  @Override
  public boolean listsAll(Table table) {
    return has(table) && whole.listsAll(table);
  }

  @Override
  public boolean listsAll(Table table, long gob) {
    return has(table) && !only.leavesOut(gob) && whole.listsAll(table, gob);
  }

  @Override
  public List<Drawn> drawn(SortedSet<Long> gobs) {
    return has(Table.POSITIONS) ? whole.drawn(gobs) : List.of();
  }

  private boolean has(Table table) {
    return topics.containsAll(table.topics());
  }

  @Override
  public @Nullable Leaks leaks() {
    return whole.leaks();
  }
}
