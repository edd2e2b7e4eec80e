package hafensim.internal.sim.input;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that happened to the client. {@code incremental} is the world blob's {@code inc}. */
public sealed interface Input {
  InputKind kind();

  /** The ids of the resources that a rule or a client may need for it. */
  default List<Integer> resourceIds() {
    return switch (kind()) {
      case DELTA -> {
        List<Integer> ids = new ArrayList<>();
        for (Attribute attribute : ((ObjectDelta) this).attributes()) {
          if (attribute instanceof Attribute.OfResource user) {
            ids.add(user.resource());
          } else if (attribute instanceof Attribute.Raw raw) {
            ids.addAll(raw.resources());
          }
        }
        yield ids;
      }
      case WTH ->
          ((WeatherChange) this)
              .pairs().stream()
                  .filter(pair -> !pair.dynamic())
                  .map(pair -> pair.resource().asInt())
                  .toList();
      case GRID -> ((Grid) this).tiles().stream().map(Tiles::resource).toList();
      case SKY ->
          Stream.of(0, 1)
              .map(((SkyChange) this)::resource)
              .filter(id -> id != null && id.tag() != Tag.UNIQUE_ID)
              .map(Value.Scalar::asInt)
              .toList();
      case MESSAGE -> ((Message) this).resources();
      case REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED, ACTION -> List.of();
      case TM, ASTRO, LIGHT, UNKNOWN_BRANCH, GRIDS_DROPPED -> List.of();
      case RESOURCE_NAME, RESOURCE_ARRIVAL, PLAYER, FRAME, SETTING, MARK -> List.of();
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> List.of();
    };
  }

  /** One that concerns a single object. */
  sealed interface OfObject extends Input {
    long id();
  }

  /** The server's game time ({@code tm}). */
  record ServerTime(boolean incremental, double gameTime) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.TM;
    }
  }

  /** The time of day, the moon and the season ({@code astro}). */
  record AstroChange(boolean incremental, Astronomy astronomy) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.ASTRO;
    }
  }

  /** The world's light ({@code light}). */
  record LightChange(boolean incremental, Light light) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.LIGHT;
    }
  }

  /** The whole set of weather ({@code wth}). */
  record WeatherChange(boolean incremental, List<WeatherPair> pairs) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.WTH;
    }
  }

  /** The {@code sky} branch, which the client keeps and nothing reads. */
  record SkyChange(boolean incremental, List<Value> values) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.SKY;
    }

    /** The first or the second; null if there is none. */
    public Value.@Nullable Scalar resource(int index) {
      return index < values.size()
              && values.get(index) instanceof Value.Scalar id
              && (id.tag() == Tag.UNIQUE_ID || id.asInt() >= 0)
          ? id
          : null;
    }

    /** The same, if it was sent by its name and not by an id. */
    public @Nullable String name(int index) {
      return index < values.size()
              && values.get(index) instanceof Value.Group named
              && named.tag() == Tag.RESOURCE
          ? ((Value.Text) named.items().get(0)).text()
          : null;
    }

    public double blend() {
      return values.size() > 2 && values.get(2) instanceof Value.Scalar blend
          ? blend.asDouble()
          : 0;
    }
  }

  /**
   * A whole grid has come, in place of any at those coordinates.
   *
   * @param identity the same for two grids of one id, in this session alone
   * @param layers more of a grid's layers, such as its heights, as the wire has them. Only a client
   *     receives them, and no log can hold them.
   */
  record Grid(int x, int y, int identity, List<Tiles> tiles, Bytes layers) implements Input {
    public static final int TILES = 100 * 100;

    public Grid(int x, int y, int identity, List<Tiles> tiles) {
      this(x, y, identity, tiles, Bytes.EMPTY);
    }

    public Grid with(Bytes otherLayers) {
      return new Grid(x, y, identity, tiles, otherLayers);
    }

    @Override
    public InputKind kind() {
      return InputKind.GRID;
    }
  }

  /** How many of a grid's tiles are of one tileset. */
  record Tiles(int resource, int count) {}

  /** The grids outside these corners are dropped. */
  record GridsDropped(int left, int top, int right, int bottom) implements Input {
    /** At a door or a ladder. */
    public static final GridsDropped ALL = new GridsDropped(0, 0, -1, -1);

    @Override
    public InputKind kind() {
      return InputKind.GRIDS_DROPPED;
    }

    /** Left, top, right and bottom; none if it keeps nothing. */
    public List<Integer> corners() {
      return right < left ? List.of() : List.of(left, top, right, bottom);
    }

    public boolean keeps(Grid grid) {
      return grid.x() >= left && grid.x() <= right && grid.y() >= top && grid.y() <= bottom;
    }
  }

  /**
   * The live fork's verdict has changed. It goes by its map view's own times, which are not
   * recorded.
   */
  record IndoorsChange(boolean indoors) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.INDOORS;
    }
  }

  /** A branch that the client skips. Its values could be anything, so they are never kept. */
  record UnknownBranch(String name) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.UNKNOWN_BRANCH;
    }
  }

  /**
   * The server names a resource id, and the client starts to load it.
   *
   * @param slow whether its load was made to take a time, so that nothing may use it before its
   *     arrival. Any other arrival may be told later than it came.
   */
  record ResourceName(int id, String name, int version, boolean slow) implements Input {
    /**
     * The server's ids are below this. Those from here on are ours, for tilesets that a grid spells
     * out.
     */
    public static final int FIRST_OWN_ID = 1 << 16;

    public ResourceName(int id, String name, int version) {
      this(id, name, version, false);
    }

    @Override
    public InputKind kind() {
      return InputKind.RESOURCE_NAME;
    }
  }

  /**
   * A named resource's load has ended, so whatever waited for it can go on.
   *
   * @param facts null if the client had the resource and we do not
   * @param lack why not, if there is more to say than that it was not found
   * @param failed whether its load was made to fail, as when its file is cut short
   */
  record ResourceArrival(int id, @Nullable ResourceFacts facts, String lack, boolean failed)
      implements Input {
    public ResourceArrival(int id, @Nullable ResourceFacts facts, String lack) {
      this(id, facts, lack, false);
    }

    public static ResourceArrival failure(int id) {
      return new ResourceArrival(id, null, "", true);
    }

    @Override
    public InputKind kind() {
      return InputKind.RESOURCE_ARRIVAL;
    }
  }

  /**
   * An object delta is received.
   *
   * @param frame the server's frame number, which has nothing to do with the client's frames
   * @param initFrame the server frame in which the object began, or 0
   * @param attributes only those on the allow-list, so often none
   */
  record ObjectDelta(
      long id, int frame, int initFrame, boolean virtual, boolean old, List<Attribute> attributes)
      implements OfObject {
    @Override
    public InputKind kind() {
      return InputKind.DELTA;
    }

    /** Whether it has nothing, or only a walk's steps, as most have. */
    public boolean routine() {
      for (int i = 0; i < attributes.size(); i++) {
        if (!(attributes.get(i) instanceof Attribute.WalkStep)) {
          return false;
        }
      }
      return true;
    }

    public ObjectDelta with(List<Attribute> others) {
      return new ObjectDelta(id, frame, initFrame, virtual, old, others);
    }
  }

  /** The map view is told which object is the player's. */
  record Player(long gob) implements Input {
    public static final long NONE = -1;

    @Override
    public InputKind kind() {
      return InputKind.PLAYER;
    }
  }

  /** An object's removal is received. */
  record ObjectRemoval(long id, int frame) implements OfObject {
    @Override
    public InputKind kind() {
      return InputKind.REMOVAL;
    }
  }

  /**
   * The client does something to an object.
   *
   * @param firstFrame the frame of the delta that started the object, since a removed object and
   *     its successor can both have work left
   */
  record ObjectStep(Step step, long id, int firstFrame) implements OfObject {
    @Override
    public InputKind kind() {
      return InputKind.STEP;
    }
  }

  /** An overlay's sprite has played out, and says so when it is next ticked. */
  record SpriteEnd(long id, int firstFrame, int overlay) implements OfObject {
    @Override
    public InputKind kind() {
      return InputKind.SPRITE_END;
    }
  }

  /**
   * The renderer holds an overlay out of the scene until its textures are ready.
   *
   * @param waiting false once it no longer does, so that the overlay enters on its object's tick
   */
  record OverlayWait(long id, int firstFrame, int overlay, boolean waiting) implements OfObject {
    @Override
    public InputKind kind() {
      return InputKind.OVERLAY_WAIT;
    }
  }

  /** The client found no work in the delta or removal just received, so no steps will follow it. */
  record Unheeded(long id) implements OfObject {
    @Override
    public InputKind kind() {
      return InputKind.UNHEEDED;
    }
  }

  /**
   * A {@code tm} landed in the middle of the clock's tick. Neither takes a lock, so only the client
   * knows which reads and writes came first; this is what came of it.
   */
  record ClockRace(double gameTime, double rate) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.CLOCK_RACE;
    }
  }

  /**
   * Whether a map view builds the sun and the weather from now on. At a login there is none yet.
   */
  record ViewChange(boolean composing) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.VIEW;
    }
  }

  /** The next tick of this rain or snow does nothing, since it has no ground to fall on yet. */
  record IdleWeather(String resource) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.IDLE_WEATHER;
    }
  }

  /**
   * Any other reliable message, as it is on the wire. The model ignores it, a client receives it,
   * and no log holds it.
   *
   * @param resources the ids that its bytes may hold
   * @param newName what a scenario calls the widget that it creates; else empty
   * @param line where a scenario has it; empty if it was recorded
   */
  record Message(int type, Bytes bytes, List<Integer> resources, String newName, String line)
      implements Input {
    public boolean recorded() {
      return line.isEmpty();
    }

    @Override
    public InputKind kind() {
      return InputKind.MESSAGE;
    }
  }

  /**
   * The player does something. No log holds it.
   *
   * @param line where a scenario has it
   */
  record PlayerAction(Action action, String line) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.ACTION;
    }
  }

  /** The recorder saw something of the JVM. */
  record Observation(Observed observed) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.OBSERVATION;
    }
  }

  /** A setting is written. */
  record SettingChange(Setting setting, Choice choice) implements Input {
    @Override
    public InputKind kind() {
      return InputKind.SETTING;
    }

    /** Whether every session starts so. That is not known of a client's own setting. */
    public boolean initial() {
      return setting instanceof BuiltInSetting builtIn && choice.equals(builtIn.initial());
    }
  }

  /** A frame of the live client begins. */
  record FrameStart() implements Input {
    @Override
    public InputKind kind() {
      return InputKind.FRAME;
    }
  }

  /** The player says that it happened just now. */
  record Mark() implements Input {
    @Override
    public InputKind kind() {
      return InputKind.MARK;
    }
  }

  /** What the live client held at the end of the frame that this input is inside. */
  record Checkpoint(Map<Field, Datum> values) implements Input {
    /** Keeps them in the fields' order. */
    public Checkpoint {
      Map<Field, Datum> ordered = Field.newMap();
      ordered.putAll(values);
      values = Collections.unmodifiableMap(ordered);
    }

    public Checkpoint keeping(Predicate<Field> kept) {
      Map<Field, Datum> some = new HashMap<>(values);
      some.keySet().removeIf(kept.negate());
      return new Checkpoint(some);
    }

    @Override
    public InputKind kind() {
      return InputKind.CHECKPOINT;
    }
  }
}
