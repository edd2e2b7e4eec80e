package hafensim.internal.sim.map;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Topic;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The grids that the session holds, and how much of the ground round the camera is void. */
public final class Terrain {
  /** A client holds a few dozen. */
  public static final int MAX_GRIDS = 100_000;

  public static final String VOID = "gfx/tiles/nil";
  private static final String ROCK = "cave";

  /** The void share lies between these. They differ where we lack a tileset that may be rock. */
  record Share(float least, float most) {}

  private record Place(long x, long y) {}

  private final Ordering ordering;
  private final Settings settings;
  private final Resources resources;
  private final Map<Place, Input.Grid> grids = new HashMap<>();
  private final SortedSet<String> missing = new TreeSet<>();
  private boolean stale;
  private long revision;
  private Input.@Nullable Grid underCamera;
  private @Nullable Share share;

  public Terrain(Ordering ordering, Settings settings, Resources resources) {
    this.ordering = ordering;
    this.settings = settings;
    this.resources = resources;
  }

  public void receive(Input.Grid grid) {
    grids.put(new Place(grid.x(), grid.y()), grid);
    if (grids.size() > MAX_GRIDS) {
      throw new BadInput("the session holds more than the limit of " + MAX_GRIDS + " grids");
    }
    reconsider();
  }

  public void receive(Input.GridsDropped drop) {
    grids.values().removeIf(grid -> !drop.keeps(grid));
    reconsider();
  }

  /** Follows a change of the camera or of a resource. */
  public void reconsider() {
    stale = true;
    revision++;
  }

  /** It changes whenever the rows may have. */
  public long revision() {
    return revision;
  }

  Input.@Nullable Grid underCamera() {
    refresh();
    return underCamera;
  }

  /** Null while the camera's grid is missing, or a tileset round it has no name. */
  @Nullable Share share() {
    refresh();
    return share;
  }

  private void refresh() {
    if (stale) {
      stale = false;
      underCamera =
          !grids.isEmpty() && settings.get(BuiltInSetting.CAMERA) instanceof Choice.Point camera
              ? grids.get(new Place((long) camera.x(), (long) camera.y()))
              : null;
      share = underCamera == null ? null : shareAround(underCamera);
    }
  }

  /** In rows and in floats, as the fork sums it. */
  private @Nullable Share shareAround(Input.Grid centre) {
    float least = 0;
    float most = 0;
    int held = 0;
    for (int i = 0; i < 9; i++) {
      Input.Grid grid =
          grids.get(new Place((long) centre.x() + i % 3 - 1, (long) centre.y() + i / 3 - 1));
      Share own = grid == null ? null : shareOf(grid);
      if (own != null) {
        least += own.least();
        most += own.most();
        held++;
      } else if (grid != null) {
        return null;
      }
    }
    return new Share(least / (float) held, most / (float) held);
  }

  private @Nullable Share shareOf(Input.Grid grid) {
    int sure = 0;
    int unknown = 0;
    for (Input.Tiles tiles : grid.tiles()) {
      Resource tileset = resources.get(tiles.resource());
      // A live log tells of a tileset only if its client loaded it, which a what-if does not wait
      // for.
      if (tileset == null && !(ordering == Ordering.ASSUMED && resources.due(tiles.resource()))) {
        return null;
      }
      ResourceFacts facts = tileset == null ? null : tileset.facts();
      if (isVoid(resources.label(tiles.resource()), facts)) {
        sure += tiles.count();
      } else if (facts == null) {
        unknown += tiles.count();
        missing.add(tileset == null ? resources.label(tiles.resource()) : tileset.describe());
      }
    }
    return new Share((float) sure / Input.Grid.TILES, (float) (sure + unknown) / Input.Grid.TILES);
  }

  /** Whether a tileset is known to be the black round a house, or a mine's rock. */
  public static boolean isVoid(String name, @Nullable ResourceFacts facts) {
    return name.equals(VOID) || (facts != null && ROCK.equals(facts.tiler()));
  }

  public int gridCount() {
    return grids.size();
  }

  public Datum voidShare() {
    return cell(share());
  }

  private static Datum cell(@Nullable Share known) {
    if (known == null) {
      return Datum.ABSENT;
    }
    return known.least() == known.most() ? new Datum.Real(known.least()) : Datum.UNKNOWN;
  }

  /** From north to south, and then from west to east. */
  public List<List<Datum>> rows() {
    return grids.values().stream()
        .sorted(Comparator.comparingInt(Input.Grid::y).thenComparingInt(Input.Grid::x))
        .map(
            grid ->
                List.of(
                    new Datum.Count(grid.x()),
                    new Datum.Count(grid.y()),
                    cell(shareOf(grid)),
                    new Datum.Flag(grid.equals(underCamera())),
                    new Datum.Names(
                        grid.tiles().stream()
                            .map(tiles -> resources.label(tiles.resource()))
                            .sorted()
                            .toList())))
        .toList();
  }

  public List<Gap> gaps() {
    return missing.isEmpty() ? List.of() : List.of(Gap.ofMissing(missing, Topic.MAP));
  }
}
