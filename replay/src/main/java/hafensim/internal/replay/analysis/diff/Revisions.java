package hafensim.internal.replay.analysis.diff;

import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;

/** Tells a reader which of an engine's tables are worth reading again. */
public final class Revisions {
  private final Function<Topic, OptionalLong> engine;
  private final Map<Table, OptionalLong> seen = new EnumMap<>(Table.class);

  /** Takes the engine's {@code revision}. */
  public Revisions(Function<Topic, OptionalLong> engine) {
    this.engine = engine;
  }

  /** Whether a table that is not of objects may have changed since this was last asked of it. */
  public boolean changed(Table table) {
    OptionalLong now = engine.apply(table.topic());
    return now.isEmpty() || !now.equals(seen.put(table, now));
  }
}
