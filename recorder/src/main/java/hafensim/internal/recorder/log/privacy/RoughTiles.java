package hafensim.internal.recorder.log.privacy;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.privacy.TileKinds.Kind;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.map.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides which tile counts a log may hold for a grid. Even rounded counts, or the commonest
 * tileset of a few grids, could locate the player on a shared map. So all grids of one map use one
 * tileset for all void tiles, and one for all other ground.
 *
 * <p>Tiles that may yet be either are counted too high, on a stand-in that never gets any facts. A
 * replay therefore says that it does not know the void share, and never gives a wrong one.
 */
public final class RoughTiles {
  enum Detail {
    EXACT_VOID,
    /** No tileset is named, and a grid tells only whether half of it is void. */
    SCRUBBED
  }

  private static final int HALF = Input.Grid.TILES / 2;

  /** A doubt of this size cannot by itself put the player indoors. */
  private static final int UNDER_HALF = HALF - 1;

  /** The kinds that may be void, from the one that holds the rule up most. */
  private static final List<Kind> IN_DOUBT = List.of(Kind.AWAITED, Kind.LOADING, Kind.LACKING);

  /** In the order of their ids. */
  private static final List<Kind> WITH_STAND_INS =
      List.of(Kind.LOADING, Kind.LACKING, Kind.VOID, Kind.GROUND);

  private static final String STAND_INS = "hafensim/tiles/";
  private static final int FIRST_STAND_IN_ID = 1 << 30;

  private final TileKinds kinds;
  private final Detail detail;
  private final Set<Integer> counted = new HashSet<>();

  /** The tileset that stands for each kind in the present map. */
  private final Map<Kind, Integer> chosen = new EnumMap<>(Kind.class);

  RoughTiles(TileKinds kinds, Detail detail) {
    this.kinds = kinds;
    this.detail = detail;
  }

  /** Whether it is a name of ours, which no client can load. */
  public static boolean isStandIn(Input.ResourceName name) {
    return name.name().startsWith(STAND_INS);
  }

  /** A house or a mine gets a floor of its own. */
  void beginMap() {
    chosen.clear();
  }

  boolean hasCounted(int tileset) {
    return counted.contains(tileset);
  }

  /** Gives out the name of a stand-in before its first use. */
  List<Input.Tiles> count(List<Input.Tiles> tiles, Consumer<Input> names) {
    Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
    for (Input.Tiles some : tiles) {
      counted.add(some.resource());
      counts.merge(kinds.of(some.resource()), some.count(), Integer::sum);
    }
    blur(counts);
    List<Input.Tiles> rough = new ArrayList<>();
    counts.forEach((kind, count) -> rough.add(new Input.Tiles(tileset(kind, tiles, names), count)));
    return rough;
  }

  private void blur(Map<Kind, Integer> counts) {
    Kind doubt = IN_DOUBT.stream().filter(counts::containsKey).findFirst().orElse(Kind.LACKING);
    int unsure = take(counts, IN_DOUBT);
    int ground = take(counts, List.of(Kind.GROUND));
    if (detail == Detail.SCRUBBED) {
      int empty = take(counts, List.of(Kind.LOADING_VOID, Kind.VOID));
      int kept = empty >= HALF ? HALF : 0;
      put(counts, Kind.VOID, kept);
      unsure = Math.max(unsure + empty - kept, empty > 0 ? 1 : 0);
      ground = Input.Grid.TILES - kept - unsure;
      doubt = doubt == Kind.AWAITED ? Kind.LOADING : doubt;
    }
    int rest = unsure + ground;
    int most = unsure == 0 ? 0 : unsure <= UNDER_HALF && rest > HALF ? UNDER_HALF : rest;
    put(counts, doubt, most);
    put(counts, Kind.GROUND, rest - most);
  }

  private static int take(Map<Kind, Integer> counts, List<Kind> taken) {
    int sum = taken.stream().mapToInt(kind -> counts.getOrDefault(kind, 0)).sum();
    taken.forEach(counts::remove);
    return sum;
  }

  private static void put(Map<Kind, Integer> counts, Kind kind, int count) {
    if (count > 0) {
      counts.put(kind, count);
    }
  }

  private int tileset(Kind kind, List<Input.Tiles> tiles, Consumer<Input> names) {
    Integer commonest =
        tiles.stream()
            .filter(some -> kinds.of(some.resource()) == kind)
            .max(Comparator.comparingInt(Input.Tiles::count))
            .map(Input.Tiles::resource)
            .orElse(null);
    if (detail == Detail.SCRUBBED || kind == Kind.LOADING || kind == Kind.LACKING) {
      return standIn(kind, detail == Detail.SCRUBBED ? null : commonest, names);
    }
    return chosen.compute(
        kind, (key, old) -> old != null && kinds.of(old) == kind ? old : requireNonNull(commonest));
  }

  /** Takes one of the tilesets that it stands for, if a warning may name that. */
  private int standIn(Kind kind, @Nullable Integer example, Consumer<Input> names) {
    int id = FIRST_STAND_IN_ID + WITH_STAND_INS.indexOf(kind);
    if (kinds.nameOf(id).isEmpty()) {
      Consumer<Input> declare = names.andThen(kinds::see);
      declare.accept(new Input.ResourceName(id, standInName(kind), 1));
      if (kind == Kind.LACKING) {
        declare.accept(new Input.ResourceArrival(id, null, lack(example)));
      } else if (kind != Kind.LOADING) {
        declare.accept(new Input.ResourceArrival(id, ResourceFacts.PLAIN, ""));
      }
    }
    return id;
  }

  private static String standInName(Kind kind) {
    return switch (kind) {
      case AWAITED, LOADING -> STAND_INS + "not-loaded";
      case LACKING -> STAND_INS + "unknown";
      case LOADING_VOID, VOID -> Terrain.VOID;
      case GROUND -> STAND_INS + "ground";
    };
  }

  private String lack(@Nullable Integer example) {
    return example == null
        ? "it stands for tiles that were scrubbed"
        : "it stands for tilesets such as "
            + kinds.nameOf(example)
            + ", which are looked for only when a recording is read";
  }
}
