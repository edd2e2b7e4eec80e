package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the id of the player's object among the interface's messages. Those hold chat and names
 * too, so nothing else comes out of here.
 *
 * <pre>
 * new widget      i32 id | "mapview" | i32 parent | list | list: size, camera, [player]
 * widget message  i32 id | "plob" | list: player, or nil
 * </pre>
 */
public final class PlayerId {
  public static final int NEW_WIDGET = 0;
  public static final int WIDGET_MESSAGE = 1;

  private @Nullable Integer mapView;

  /** One input, or none. */
  public List<Input> find(int type, byte[] payload) {
    Cursor in = new Cursor(payload);
    try {
      if (type == NEW_WIDGET) {
        int widget = in.int32();
        if (in.string().equals("mapview")) {
          in.int32();
          in.list();
          mapView = widget;
          return player(in.list(), 2);
        }
      } else if (type == WIDGET_MESSAGE
          && mapView != null
          && in.int32() == mapView
          && in.string().equals("plob")) {
        return player(in.list(), 0);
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
