package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import java.lang.reflect.Executable;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Flat ground of one plain tile, made wherever the client asks for a grid. */
final class Ground {
  static final String TILESET = "hafensim/ground";

  /** A grid takes 80 kB, and one that is dropped is only made again. */
  private static final int MOST_GRIDS = 256;

  private final Client client;
  private final @Nullable Executable newGrid;

  Ground(Client client) {
    this.client = client;
    this.newGrid = client.find("haven.MCache$Grid", "new(MCache, Coord)");
  }

  /** The client is about to look this grid up. */
  void provide(Object map, Object place, Predicate<Object> ofTheLog) {
    Map<Object, Object> grids = Peek.changeableMap(map, "grids");
    if (newGrid == null || grids.containsKey(place)) {
      return;
    }
    if (grids.size() >= MOST_GRIDS) {
      grids.values().removeIf(ofTheLog.negate());
    }
    grids.put(place, requireNonNull(Client.invoke(newGrid, null, map, place)));
    // Every tile of a new grid is of the first tileset.
    if (Peek.has(map, "sets")
        && Peek.get(map, "sets") instanceof Object[] sets
        && client.type("haven.Indir").equals(sets.getClass().getComponentType())
        && sets[0] == null) {
      sets[0] =
          client.implement(
              "haven.Indir",
              (method, arguments) ->
                  client.call(
                      RequiredMethod.AWAIT_RESOURCE,
                      client.make(RequiredMethod.SESSION_POOL),
                      TILESET,
                      1));
    } else if (Peek.has(map, "nsets")
        && Peek.get(map, "nsets") instanceof Object[] named
        && named[0] == null) {
      // An older map holds their names.
      named[0] =
          Client.make(
              client.need("haven.Resource$Spec", "new(Pool, String, int)"),
              client.make(RequiredMethod.SESSION_POOL),
              TILESET,
              1);
    }
  }
}
