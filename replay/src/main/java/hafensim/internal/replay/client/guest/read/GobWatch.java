package hafensim.internal.replay.client.guest.read;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds which of the client's objects have changed. It looks at them all, as the client's own tick
 * does, since a faulty client may change one that no message named.
 */
public final class GobWatch {
  private final SceneReadings scene;
  private Map<Long, List<List<Datum>>> seen = new HashMap<>();

  GobWatch(SceneReadings scene) {
    this.scene = scene;
  }

  /** The ids of those that have come, changed or gone since the last call. */
  public Set<Long> changed() {
    Map<Long, List<List<Datum>>> now = new HashMap<>(2 * seen.size());
    for (Table table : List.of(Table.GOBS, Table.OVERLAYS, Table.POSITIONS, Table.PARTS)) {
      for (List<Datum> row : scene.rows(table)) {
        now.computeIfAbsent(((Datum.Count) row.get(0)).value(), id -> new ArrayList<>(1)).add(row);
      }
    }
    Set<Long> changed = new HashSet<>();
    now.forEach(
        (id, rows) -> {
          if (!rows.equals(seen.remove(id))) {
            changed.add(id);
          }
        });
    changed.addAll(seen.keySet());
    seen = now;
    return changed;
  }
}
