package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * What a server sends to put a player into the world. {@link PlayerId} draws the messages.
 *
 * @param player the id of the player's object, or {@link Input.Player#NONE}
 * @param place where the camera looks while that object is not there
 */
public record Login(long player, Attribute.Move place) {
  public static final Login NOBODY = new Login(Input.Player.NONE, new Attribute.Move(0, 0, 0));

  /** The name of the account, the character and the world. */
  public static final String NAME = "hafensim";

  /** The ids of the two widgets. */
  public static final int GAME_UI = 1;

  public static final int MAP_VIEW = 2;

  public static final Light DAYLIGHT = new Light(0x6e6e78ff, 0xfff5dcff, 0xffffffff, 1, 0.9);

  /** Noon. The map view crashes with no light, and the calendar with no astronomy. */
  public static final List<Input> SKY =
      List.of(
          new Input.LightChange(false, DAYLIGHT),
          new Input.AstroChange(
              false, new Astronomy(0.5, 0.5, 0.5, false, 0xffffffff, null, List.of())));

  private static final int ROOT = 0;
  private static final int NO_PARENT = -1;
  private static final int DESTROY_WIDGET = 2;
  private static final int ADD_WIDGET = 15;

  public Login withPlayer(long gob) {
    return new Login(gob, place);
  }

  /** The game's interface gets its map view before it is put on the screen, as some forks need. */
  public List<Payload> wholeInterface(int width, int height) {
    Value name = new Value.Text(NAME);
    return List.of(
        widget(GAME_UI, "gameui", NO_PARENT, pair(0, 0), List.of(name, playerId(), name)),
        mapView(GAME_UI, new Value.Text("mapview"), width, height),
        new Payload(ADD_WIDGET, new Packet().int32(GAME_UI).int32(ROOT).list(List.of(pair(0, 0)))));
  }

  /** For a client that may lack the interface's pictures. */
  public Payload mapViewAlone(int width, int height) {
    return mapView(ROOT, pair(0, 0), width, height);
  }

  private Payload mapView(int parent, Value position, int width, int height) {
    List<Value> arguments = new ArrayList<>(List.of(pair(width, height), camera()));
    if (player != Input.Player.NONE) {
      arguments.add(playerId());
    }
    return widget(MAP_VIEW, "mapview", parent, position, arguments);
  }

  public static Payload closeInterface() {
    return new Payload(DESTROY_WIDGET, new Packet().int32(GAME_UI));
  }

  /** Tells the map view which object is the player's. */
  public Payload follow() {
    return toMapView("plob", player == Input.Player.NONE ? Value.Group.NIL : playerId());
  }

  /** Tells the map view where to look. */
  public Payload move() {
    return toMapView("move", camera());
  }

  private Value playerId() {
    return Value.Scalar.of((int) player);
  }

  private Value camera() {
    return pair(place.x(), place.y());
  }

  private static Payload widget(
      int id, String type, int parent, Value position, List<Value> arguments) {
    Packet head = new Packet().int32(id).string(type).int32(parent);
    return new Payload(PlayerId.NEW_WIDGET, head.list(List.of(position)).list(arguments));
  }

  private static Payload toMapView(String name, Value value) {
    return new Payload(
        PlayerId.WIDGET_MESSAGE, new Packet().int32(MAP_VIEW).string(name).list(List.of(value)));
  }

  private static Value pair(int x, int y) {
    return new Value.Group(Tag.COORD, List.of(Value.Scalar.of(x), Value.Scalar.of(y)));
  }
}
