package hafensim.internal.recorder.log.privacy;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The allow-list for what lies inside one session's inputs. The server names the interface's
 * resources as it does the world's, and those tell of a character's wounds, skills and belongings.
 * So a name from outside the world's folders is held back until something in the world uses it.
 */
public final class PrivacyFilter {
  /** These pass unused, since served code may find their ids in an object's state bytes. */
  private static final List<String> WORLD_FOLDERS =
      List.of("gfx/terobjs/", "gfx/kritter/", "gfx/tiles/", "gfx/fx/", "lib/");

  private final @Nullable StateStandIns standIns;
  private final Set<Integer> used = new HashSet<>();

  /** For each id, its name and the arrivals that followed. */
  private final Map<Integer, List<Input>> held = new HashMap<>();

  public PrivacyFilter(ObjectState state) {
    standIns = state == ObjectState.LEFT_OUT ? new StateStandIns() : null;
  }

  /** Adds what may be kept of an event, after any names that it is the first to use. */
  public void pass(Event event, Queue<Event> kept) {
    Input input = event.input();
    if (holdsBack(input)) {
      return;
    }
    for (Integer id : input.resourceIds()) {
      if (used.add(id) && held.containsKey(id)) {
        held.remove(id).forEach(name -> kept.add(new Event(event.nanos(), event.before(), name)));
      }
    }
    Input allowed = allowed(standIns == null ? input : standIns.apply(input));
    kept.add(new Event(event.nanos(), event.before(), allowed));
  }

  /** How many names nothing has used so far. */
  public int namesHeld() {
    return held.size();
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

  private static boolean ofTheWorld(String name) {
    return WORLD_FOLDERS.stream().anyMatch(name::startsWith);
  }

  /** Whoever adds a kind has to say here what a log may hold of it. */
  private static Input allowed(Input input) {
    return switch (input.kind()) {
      case WTH -> allowed((Input.WeatherChange) input);
      case DELTA, REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED -> input;
      case TM, ASTRO, LIGHT, SKY, UNKNOWN_BRANCH, GRID, GRIDS_DROPPED -> input;
      case RESOURCE_NAME, RESOURCE_ARRIVAL, PLAYER, FRAME, SETTING, MARK -> input;
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, CHECKPOINT -> input;
    };
  }

  private static Input allowed(Input.WeatherChange change) {
    return new Input.WeatherChange(
        change.incremental(),
        change.pairs().stream()
            .map(pair -> new WeatherPair(pair.resource(), allowed(pair.arguments())))
            .toList());
  }

  private static List<Value> allowed(List<Value> values) {
    return values.stream().map(PrivacyFilter::allowed).toList();
  }

  /** Quantities stay. All else is emptied but keeps its type, which decides if a cast throws. */
  private static Value allowed(Value value) {
    if (value instanceof Value.Scalar number) {
      return number.tag() == Tag.UNIQUE_ID ? new Value.Scalar(Tag.UNIQUE_ID, 0) : number;
    } else if (value instanceof Value.Group group) {
      boolean worldResource =
          group.tag() == Tag.RESOURCE && ofTheWorld(((Value.Text) group.items().get(0)).text());
      return worldResource ? group : new Value.Group(group.tag(), allowed(group.items()));
    }
    return value instanceof Value.Text ? new Value.Text("") : new Value.Raw(Bytes.EMPTY);
  }
}
