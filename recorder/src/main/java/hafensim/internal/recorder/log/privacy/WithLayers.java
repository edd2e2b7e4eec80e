package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Restores each grid's layers after an edit that removes them. */
final class WithLayers implements Edit {
  private final Edit edit;
  private final Map<List<Integer>, Bytes> layers = new HashMap<>();

  WithLayers(Edit edit) {
    this.edit = edit;
  }

  @Override
  public void pass(Event event, Consumer<Event> out) {
    if (event.input() instanceof Input.Grid grid) {
      layers.put(List.of(grid.x(), grid.y()), grid.layers());
    }
    edit.pass(event, each -> out.accept(restored(each)));
  }

  @Override
  public Ending finish(Ending ending, Consumer<Event> out) {
    return edit.finish(ending, each -> out.accept(restored(each)));
  }

  private Event restored(Event event) {
    return event.input() instanceof Input.Grid grid
        ? event.with(grid.with(layers.getOrDefault(List.of(grid.x(), grid.y()), Bytes.EMPTY)))
        : event;
  }
}
