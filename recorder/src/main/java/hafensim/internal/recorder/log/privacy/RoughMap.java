package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.map.Terrain;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each grid's tile counts with the rough ones from {@link RoughTiles}. A tileset may turn
 * out to be void after its grid has arrived. So the true counts stay in memory while the client
 * holds the grid, and the grid is logged again when its rough counts change.
 */
final class RoughMap implements Edit {
  private record Place(int x, int y) {}

  private final TileKinds kinds = new TileKinds();
  private final RoughTiles rough;
  private final Predicate<Input> spared;
  private final Map<Place, Input.Grid> held = new LinkedHashMap<>();
  private final Map<Place, List<Input.Tiles>> told = new HashMap<>();

  /** The last name or arrival that the held grids have not been counted again for. */
  private @Nullable Event news;

  RoughMap(RoughTiles.Detail detail) {
    this(detail, input -> false);
  }

  /** Takes the grids that pass as they are. */
  RoughMap(RoughTiles.Detail detail, Predicate<Input> spared) {
    this.spared = spared;
    rough = new RoughTiles(kinds, detail);
  }

  @Override
  public void pass(Event event, Consumer<Event> kept) {
    Input input = event.input();
    // A name and its arrival often come at one instant, and no frame sees what lies between them.
    if (news != null
        && !(TileKinds.concerns(input)
            && event.nanos() == news.nanos()
            && event.before() == news.before())) {
      recount(kept);
    }
    if (input instanceof Input.Grid grid && spared.test(input)) {
      held.remove(new Place(grid.x(), grid.y()));
    } else if (input instanceof Input.Grid grid) {
      Place place = new Place(grid.x(), grid.y());
      if (held.size() < Terrain.MAX_GRIDS) {
        held.put(place, grid);
      }
      told.remove(place);
      tell(grid, event, kept);
      return;
    } else if (input instanceof Input.GridsDropped drop) {
      held.values().removeIf(grid -> !drop.keeps(grid));
      told.keySet().retainAll(held.keySet());
      if (held.isEmpty()) {
        rough.beginMap();
      }
    } else {
      Integer resource = kinds.see(input);
      news = resource != null && rough.hasCounted(resource) ? event : news;
    }
    kept.accept(event);
  }

  @Override
  public Ending finish(Ending ending, Consumer<Event> kept) {
    recount(kept);
    return ending;
  }

  private void recount(Consumer<Event> kept) {
    Event cause = news;
    news = null;
    if (cause != null) {
      held.values().forEach(grid -> tell(grid, cause, kept));
    }
  }

  private void tell(Input.Grid grid, Event cause, Consumer<Event> kept) {
    Consumer<Input> out = input -> kept.accept(cause.with(input));
    Place place = new Place(grid.x(), grid.y());
    List<Input.Tiles> tiles = rough.count(grid.tiles(), out);
    if (!held.containsKey(place) || !tiles.equals(told.put(place, tiles))) {
      // Its further layers stay behind, since heights show a place.
      out.accept(new Input.Grid(grid.x(), grid.y(), grid.identity(), tiles));
    }
  }
}
