package hafensim.internal.recorder.log.privacy;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.map.Terrain;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Classifies a session's resources for the void share, by what is known of their tiles so far. */
final class TileKinds {
  /** Two tilesets of one kind are the same to that rule. */
  enum Kind {
    /** It has no name, or a scenario has made its load slow. */
    AWAITED,
    /** It has a name, and has not loaded. */
    LOADING,
    /** It has loaded, and we do not have its facts. */
    LACKING,
    /** Its name makes it void, and it has not loaded. */
    LOADING_VOID,
    VOID,
    GROUND
  }

  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, Kind> kinds = new HashMap<>();

  static boolean concerns(Input input) {
    return input instanceof Input.ResourceName || input instanceof Input.ResourceArrival;
  }

  /** Gives the id that the input names or loads, or null if it does neither. */
  @Nullable Integer see(Input input) {
    if (input instanceof Input.ResourceName name) {
      names.put(name.id(), name.name());
      kinds.put(name.id(), name.slow() ? Kind.AWAITED : notLoaded(name.name()));
      return name.id();
    } else if (input instanceof Input.ResourceArrival arrival && names.containsKey(arrival.id())) {
      String name = nameOf(arrival.id());
      kinds.put(arrival.id(), arrival.failed() ? notLoaded(name) : loaded(name, arrival));
      return arrival.id();
    }
    return null;
  }

  private static Kind notLoaded(String name) {
    return Terrain.isVoid(name, null) ? Kind.LOADING_VOID : Kind.LOADING;
  }

  private static Kind loaded(String name, Input.ResourceArrival arrival) {
    ResourceFacts facts = arrival.facts();
    return Terrain.isVoid(name, facts) ? Kind.VOID : facts == null ? Kind.LACKING : Kind.GROUND;
  }

  Kind of(int id) {
    return kinds.getOrDefault(id, Kind.AWAITED);
  }

  /** Empty if it has none. */
  String nameOf(int id) {
    return names.getOrDefault(id, "");
  }
}
