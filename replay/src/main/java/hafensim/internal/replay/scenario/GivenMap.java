package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads hand-written grids, and the messages that drop them. */
final class GivenMap {
  static final List<String> GRID_KEYS = List.of("x", "y", "id", "tiles", "height");

  /** Smaller ids are kept as written, so that they can match a log's, which count from 0. */
  private static final int FIRST_FRESH_IDENTITY = 1 << 30;

  private final GivenResources resources;
  private final Map<Long, Integer> identities = new HashMap<>();
  private int fresh = FIRST_FRESH_IDENTITY;

  GivenMap(GivenResources resources) {
    this.resources = resources;
  }

  Input.Grid grid(Yaml yaml) {
    Keys keys = yaml.keys(GRID_KEYS);
    return new Input.Grid(
        keys.find("x").map(GivenMap::coordinate).orElse(0),
        keys.find("y").map(GivenMap::coordinate).orElse(0),
        keys.find("id").map(id -> identity(id.int64())).orElseGet(() -> fresh++),
        tiles(keys.get("tiles")),
        keys.find("height").map(height -> GivenHeights.read(height).layer()).orElse(Bytes.EMPTY));
  }

  /** The rules only ask whether two grids have the same id, so a large one gets a small number. */
  private int identity(long id) {
    return id >= 0 && id < FIRST_FRESH_IDENTITY
        ? (int) id
        : identities.computeIfAbsent(id, key -> fresh++);
  }

  private List<Input.Tiles> tiles(Yaml yaml) {
    if (yaml.isScalar()) {
      return List.of(new Input.Tiles(resources.id(yaml), Input.Grid.TILES));
    }
    List<Input.Tiles> tiles =
        yaml.pairs().stream()
            .map(
                pair ->
                    new Input.Tiles(
                        resources.id(pair.key()), (int) pair.value().whole(1, Input.Grid.TILES)))
            .toList();
    int sum = tiles.stream().mapToInt(Input.Tiles::count).sum();
    if (sum != Input.Grid.TILES) {
      throw yaml.error("a grid has " + Input.Grid.TILES + " tiles, and these come to " + sum);
    }
    return tiles;
  }

  static Input.GridsDropped kept(Yaml yaml) {
    if (!yaml.isList() || (!yaml.list().isEmpty() && yaml.list().size() != 4)) {
      throw yaml.error("expected the corners as [LEFT, TOP, RIGHT, BOTTOM], or [] to keep none");
    }
    List<Integer> corners = yaml.list().stream().map(GivenMap::coordinate).toList();
    return corners.isEmpty()
        ? Input.GridsDropped.ALL
        : new Input.GridsDropped(corners.get(0), corners.get(1), corners.get(2), corners.get(3));
  }

  private static int coordinate(Yaml yaml) {
    return (int) yaml.whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }
}
