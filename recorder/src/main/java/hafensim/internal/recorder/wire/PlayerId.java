package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the id of the player's object in the interface's messages. It returns nothing else, since
 * those messages also hold chat and names. The server creates a map view with a size, a camera
 * position and perhaps the player's id, and changes that id with {@code plob}.
 */
public final class PlayerId {
  private @Nullable Integer mapView;

  /** One input, or none. */
  public List<Input> find(int type, byte[] payload) {
    try {
      WidgetMessage message = WidgetMessage.decode(type, payload);
      if (message instanceof WidgetMessage.Create create && create.type().equals("mapview")) {
        mapView = create.id();
        return player(create.arguments(), 2);
      } else if (message instanceof WidgetMessage.Tell tell
          && Objects.equals(mapView, tell.id())
          && tell.name().equals("plob")) {
        return player(tell.arguments(), 0);
      }
      return List.of();
    } catch (Malformed e) {
      // No tick rule reads the interface, so the rest of the session is still good.
      return List.of();
    }
  }

  private static List<Input> player(List<Value> arguments, int index) {
    return List.of(
        new Input.Player(
            index < arguments.size() && arguments.get(index) instanceof Value.Scalar id
                ? Integer.toUnsignedLong(id.asInt())
                : Input.Player.NONE));
  }
}
