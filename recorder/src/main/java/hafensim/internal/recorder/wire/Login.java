package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a server sends to put a player into the world.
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

  /** The ids of those that a scenario finds there, by name. */
  public static final SortedMap<String, Integer> WIDGETS =
      Collections.unmodifiableSortedMap(
          new TreeMap<>(
              Map.of("root", WidgetMessage.ROOT, "gameui", GAME_UI, "mapview", MAP_VIEW)));

  public static final Light DAYLIGHT = new Light(0x6e6e78ff, 0xfff5dcff, 0xffffffff, 1, 0.9);

  /** Noon. The map view crashes with no light, and the calendar with no astronomy. */
  public static final List<Input> SKY =
      List.of(
          new Input.LightChange(false, DAYLIGHT),
          new Input.AstroChange(
              false, new Astronomy(0.5, 0.5, 0.5, false, 0xffffffff, null, List.of())));

  public Login withPlayer(long gob) {
    return new Login(gob, place);
  }

  /** The game's interface gets its map view before it is put on the screen, as some forks need. */
  public List<Payload> wholeInterface(int width, int height) {
    Value name = new Value.Text(NAME);
    return List.of(
        new WidgetMessage.Create(
                GAME_UI,
                "gameui",
                WidgetMessage.NO_PARENT,
                List.of(pair(0, 0)),
                List.of(name, playerId(), name))
            .payload(),
        mapView(GAME_UI, new Value.Text("mapview"), width, height),
        new WidgetMessage.Add(GAME_UI, WidgetMessage.ROOT, List.of(pair(0, 0))).payload());
  }

  /** For a client that may lack the interface's pictures. */
  public Payload mapViewAlone(int width, int height) {
    return mapView(WidgetMessage.ROOT, pair(0, 0), width, height);
  }

  private Payload mapView(int parent, Value position, int width, int height) {
    List<Value> arguments = new ArrayList<>(List.of(pair(width, height), camera()));
    if (player != Input.Player.NONE) {
      arguments.add(playerId());
    }
    return new WidgetMessage.Create(MAP_VIEW, "mapview", parent, List.of(position), arguments)
        .payload();
  }

  public static Payload closeInterface() {
    return new WidgetMessage.Destroy(GAME_UI).payload();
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

  private static Payload toMapView(String name, Value value) {
    return new WidgetMessage.Tell(MAP_VIEW, name, List.of(value)).payload();
  }

  private static Value pair(int x, int y) {
    return new Value.Group(Tag.COORD, List.of(Value.Scalar.of(x), Value.Scalar.of(y)));
  }
}
