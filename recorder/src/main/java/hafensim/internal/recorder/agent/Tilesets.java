package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Matches the tilesets that one session's grids use with those that the client has loaded. Either
 * may come first, and so may the name.
 */
final class Tilesets {
  /** The game has a few hundred. */
  private static final int MAX_LOADED = 10_000;

  /** By resource name. The client's sessions share their resources. */
  private static final Map<String, String> TILERS = new ConcurrentHashMap<>();

  private final Set<Integer> used = new HashSet<>();
  private final Set<Integer> awaited = new TreeSet<>();

  /** On the thread that has just read the layer. */
  static void loaded(Object tileset, Object resource) {
    if (TILERS.size() < MAX_LOADED && Peek.orNull(tileset, "tn") instanceof String tiler) {
      TILERS.put((String) Peek.get(resource, "name"), tiler);
    }
  }

  void use(Input.Grid grid) {
    for (int id : grid.resourceIds()) {
      if (used.add(id)) {
        awaited.add(id);
      }
    }
  }

  /** A new name undoes an arrival. */
  void named(int id) {
    if (used.contains(id)) {
      awaited.add(id);
    }
  }

  /** Those that have a name and have loaded, and were not given before. */
  List<Input.ResourceArrival> arrivals(Map<Integer, Input.ResourceName> names) {
    List<Input.ResourceArrival> arrivals = new ArrayList<>();
    for (int id : awaited) {
      Input.ResourceName name = names.get(id);
      String tiler = name == null ? null : TILERS.get(name.name());
      if (tiler != null) {
        ResourceFacts.Trait unknown = ResourceFacts.Trait.UNKNOWN;
        arrivals.add(
            new Input.ResourceArrival(
                id,
                new ResourceFacts(
                    List.of(), List.of(), List.of(), List.of(), unknown, unknown, tiler),
                ""));
      }
    }
    arrivals.forEach(arrival -> awaited.remove(arrival.id()));
    return arrivals;
  }
}
