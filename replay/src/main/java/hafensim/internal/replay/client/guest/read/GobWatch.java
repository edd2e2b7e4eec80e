package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds which of the client's objects have changed. It looks at them all, as the client's own tick
 * does, since a faulty client may change one that no message named.
 */
public final class GobWatch {
  private static final List<Table> TABLES =
      Stream.of(Table.values()).filter(table -> table.ofObjects() && !table.modelOnly()).toList();

  private final SceneReadings scene;
  private final OwnColumns ownColumns;
  private Map<Long, List<Object>> seen = new HashMap<>();

  GobWatch(SceneReadings scene, OwnColumns ownColumns) {
    this.ownColumns = ownColumns;
    this.scene = scene;
  }

  /** The ids of those that have come, changed or gone since the last call. */
  public Set<Long> changed() {
    Map<Long, List<Object>> now = new HashMap<>(2 * seen.size());
    for (Object gob : scene.all()) {
      List<Object> state = now.computeIfAbsent(GobParts.id(gob), id -> new ArrayList<>());
      for (Table table : TABLES) {
        state.add(scene.stateOf(table, gob));
      }
      state.add(ownColumns.of(gob));
    }
    Set<Long> changed = new HashSet<>();
    now.forEach(
        (id, state) -> {
          if (!state.equals(seen.remove(id))) {
            changed.add(id);
          }
        });
    changed.addAll(seen.keySet());
    seen = now;
    return changed;
  }
}
