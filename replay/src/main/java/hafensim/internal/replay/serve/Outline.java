package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.privacy.RoughTiles;
import hafensim.internal.recorder.resource.Addresses;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Facts that the server needs before it plays a log. They come from one reading of the whole log.
 */
public final class Outline {
  /** The first few objects are enough to aim a camera. */
  private static final int MOST_PLACES = 200;

  final Map<Integer, Input.ResourceName> names = new LinkedHashMap<>();
  final Set<Integer> usedIds = new HashSet<>();
  final Set<Integer> drawables = new HashSet<>();
  final Set<Integer> composites = new HashSet<>();
  final Set<Integer> poses = new HashSet<>();
  final Set<Integer> tilesets = new LinkedHashSet<>();
  final Map<Request.Grid, NavigableMap<Long, Input.Grid>> grids = new LinkedHashMap<>();
  final Map<Long, Attribute.Move> firstPlaces = new LinkedHashMap<>();
  long firstPlayer = Input.Player.NONE;
  @Nullable Light firstLight;
  boolean hasFollower;
  boolean hasModels;
  boolean usesGameUi;
  boolean hasActions;
  boolean hasRecordedMessages;
  final OwnLogin login = new OwnLogin();
  final Set<Integer> recordedWidgets = new HashSet<>();
  final Set<String> widgetTypes = new TreeSet<>();

  /** By a recorded grid's layers, the ids of its tilesets. Its own counts are only rough. */
  final Map<Bytes, List<Integer>> recordedTiles = new HashMap<>();

  private final Grids decoder = new Grids();

  private final Set<Long> objects = new HashSet<>();
  private final Ending ending;

  public Outline(Source source) {
    try (Log log = source.open()) {
      for (Event event = log.next(); event != null; event = log.next()) {
        see(event);
      }
      ending = log.ending();
    }
  }

  private void see(Event event) {
    Input input = event.input();
    usedIds.addAll(input.resourceIds());
    switch (input.kind()) {
      case RESOURCE_NAME -> {
        var name = (Input.ResourceName) input;
        if (!RoughTiles.isStandIn(name)) {
          requirePlain(name);
          names.put(name.id(), name);
        }
      }
      case DELTA -> see((Input.ObjectDelta) input);
      case GRID -> {
        var grid = (Input.Grid) input;
        tilesets.addAll(Grids.isRecorded(grid) ? realTilesets(grid) : grid.resourceIds());
        grids
            .computeIfAbsent(new Request.Grid(grid.x(), grid.y()), key -> new TreeMap<>())
            .put(event.nanos(), grid);
      }
      case PLAYER ->
          firstPlayer =
              firstPlayer == Input.Player.NONE ? ((Input.Player) input).gob() : firstPlayer;
      case LIGHT ->
          firstLight = firstLight == null ? ((Input.LightChange) input).light() : firstLight;
      case WTH, SKY -> requirePlain(requireNonNull(Payload.of(input)));
      case REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED, TM, ASTRO -> {}
      case UNKNOWN_BRANCH, GRIDS_DROPPED, RESOURCE_ARRIVAL, FRAME, SETTING, MARK -> {}
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> {}
      case ACTION -> hasActions = true;
      case MESSAGE -> {
        login.see(event);
        see((Input.Message) input);
      }
    }
  }

  private List<Integer> realTilesets(Input.Grid grid) {
    List<Integer> ids = new ArrayList<>();
    try {
      for (Input part : decoder.decode(Grids.packet(grid))) {
        if (part instanceof Input.ResourceName name) {
          requirePlain(name);
          names.put(name.id(), name);
        }
        ids.addAll(part.resourceIds());
      }
      recordedTiles.put(grid.layers(), ids);
    } catch (Malformed e) {
      // It needs a grid that was dropped, so plain ground takes its place.
    }
    return ids;
  }

  private void see(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    boolean recorded = sent.recorded();
    hasRecordedMessages |= recorded;
    if (!recorded && ShownWidgets.leadsAway(sent)) {
      throw leadsAway("the message at " + sent.line());
    }
    if (message instanceof WidgetMessage.Create create) {
      widgetTypes.add(create.type());
      if (recorded) {
        recordedWidgets.add(create.id());
      }
    }
    int parent =
        message instanceof WidgetMessage.Create create
            ? create.parent()
            : message instanceof WidgetMessage.Add add ? add.parent() : WidgetMessage.NO_PARENT;
    usesGameUi |=
        !recorded && message != null && (message.id() == Login.GAME_UI || parent == Login.GAME_UI);
  }

  private void see(Input.ObjectDelta delta) {
    objects.add(delta.id());
    for (Attribute attribute : delta.attributes()) {
      if (attribute instanceof Attribute.OfResource
          || attribute instanceof Attribute.Follow
          || (attribute instanceof Attribute.Raw raw && raw.type() != RawAttributes.SPEECH)) {
        requirePlain(Payload.of(attribute));
      }
      switch (attribute.kind()) {
        case MOVE -> firstPlaces.putIfAbsent(delta.id(), (Attribute.Move) attribute);
        case DRAWABLE -> drawables.add(((Attribute.Drawable) attribute).resource());
        case COMPOSITE -> composites.add(((Attribute.Composite) attribute).resource());
        case RAW -> {
          var raw = (Attribute.Raw) attribute;
          hasModels |= raw.type() == RawAttributes.MODELS || raw.type() == RawAttributes.EQUIPMENT;
          if (raw.type() == RawAttributes.POSE) {
            poses.addAll(raw.resources());
          }
        }
        case FOLLOW -> hasFollower = true;
        case OVERLAY, OVERLAY_REMOVAL, CUSTOM, WALK, WALK_STEP, HOMING, STOP -> {}
      }
    }
  }

  static void requirePlain(Input.ResourceName name) {
    if (Addresses.isOne(name.name())) {
      throw leadsAway("the resource name '" + name.name() + "'");
    }
  }

  static void requirePlain(Payload message) {
    if (Addresses.areIn(message.bytes())) {
      throw leadsAway("a name in one of its messages");
    }
  }

  private static BadInput leadsAway(String what) {
    return new BadInput(
        "cannot show this session: "
            + what
            + " leads to another folder or host, and a client would run the code there");
  }

  /** Where the session starts: its first objects, or else the middle of its first grid. */
  List<Attribute.Move> start() {
    int side = 100 * 1024;
    return objects.isEmpty()
        ? grids.keySet().stream()
            .limit(1)
            .map(at -> new Attribute.Move(at.x() * side + side / 2, at.y() * side + side / 2, 0))
            .toList()
        : firstPlaces.values().stream().limit(MOST_PLACES).toList();
  }

  boolean hasHeights() {
    return firstGrids().stream().anyMatch(grid -> grid.layers().length() > 0);
  }

  /** Each place's grid, as it first comes. */
  List<Input.Grid> firstGrids() {
    return grids.values().stream().map(versions -> versions.firstEntry().getValue()).toList();
  }

  /** Whether the log gives that id this name. */
  boolean names(int id, String name) {
    Input.ResourceName given = names.get(id);
    return given != null && given.name().equals(name);
  }

  public boolean hasObject(long id) {
    return objects.contains(id);
  }

  public Ending ending() {
    return ending;
  }
}
