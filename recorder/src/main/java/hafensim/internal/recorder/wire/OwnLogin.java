package hafensim.internal.recorder.wire;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a session has its own login, which means that it creates a {@code gameui} with
 * a map view in it. Any other session gets a made-up {@link Login}.
 */
public final class OwnLogin {
  public static final String GAME_UI = "gameui";
  public static final String MAP_VIEW = "mapview";

  /** By type, the id of each from its time on. A player may go on with another character. */
  private final Map<String, NavigableMap<Long, Integer>> ids =
      Map.of(GAME_UI, new TreeMap<>(), MAP_VIEW, new TreeMap<>());

  private boolean found;
  private boolean usesOurs;

  public void see(Event event) {
    WidgetMessage message = WidgetMessage.in(event.input());
    NavigableMap<Long, Integer> screens = requireNonNull(ids.get(GAME_UI));
    if (message instanceof WidgetMessage.Create create && ids.containsKey(create.type())) {
      ids.get(create.type()).put(event.nanos(), create.id());
      found |= create.type().equals(MAP_VIEW) && screens.containsValue(create.parent());
    } else if (message instanceof WidgetMessage.Add add) {
      found |=
          requireNonNull(ids.get(MAP_VIEW)).containsValue(add.id())
              && screens.containsValue(add.parent());
    } else if (message instanceof WidgetMessage.Destroy && screens.isEmpty()) {
      // A scenario may close the made-up interface, and then open another.
      usesOurs |= message.id() == Login.GAME_UI && !((Input.Message) event.input()).recorded();
    }
  }

  public boolean isFound() {
    return found && !usesOurs;
  }

  /** The id of the session's widget of that type at that time, or of its first. Else null. */
  public @Nullable Integer id(String type, long nanos) {
    NavigableMap<Long, Integer> all = ids.get(type);
    return all == null || !isFound()
        ? null
        : Objects.requireNonNullElse(all.floorEntry(nanos), all.firstEntry()).getValue();
  }
}
