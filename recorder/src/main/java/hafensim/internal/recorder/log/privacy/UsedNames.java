package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Holds a resource's name back until an event in the log uses it. The server also names the
 * interface's resources, which reveal a character's wounds, skills and belongings, and tilesets,
 * which reveal the land nearby.
 */
final class UsedNames implements Edit {
  /** These pass unused, since served code may find their ids in an object's state bytes. */
  private static final List<String> WORLD_FOLDERS =
      List.of("gfx/terobjs/", "gfx/kritter/", "gfx/fx/", "lib/");

  private final Set<Integer> used = new HashSet<>();

  /** For each id, its name and the arrivals that followed. */
  private final Map<Integer, List<Input>> held = new HashMap<>();

  static boolean ofTheWorld(String name) {
    return WORLD_FOLDERS.stream().anyMatch(name::startsWith);
  }

  /** An event comes after any names that it is the first to use. */
  @Override
  public void pass(Event event, Consumer<Event> kept) {
    if (holdsBack(event.input())) {
      return;
    }
    for (Integer id : event.input().resourceIds()) {
      if (used.add(id) && held.containsKey(id)) {
        held.remove(id).forEach(name -> kept.accept(event.with(name)));
      }
    }
    kept.accept(event);
  }

  @Override
  public LeftOut leftOut() {
    return LeftOut.of(LeftOut.Part.NAME, held.size());
  }

  private boolean holdsBack(Input input) {
    if (input instanceof Input.ResourceName name) {
      held.remove(name.id());
      if (!used.contains(name.id()) && !ofTheWorld(name.name())) {
        held.put(name.id(), new ArrayList<>(List.of(name)));
        return true;
      }
    } else if (input instanceof Input.ResourceArrival arrival && held.containsKey(arrival.id())) {
      held.get(arrival.id()).add(arrival);
      return true;
    }
    return false;
  }
}
