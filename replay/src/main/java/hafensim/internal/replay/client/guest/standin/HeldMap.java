package hafensim.internal.replay.client.guest.standin;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Heights;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.map.Terrain;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Origin;
import java.lang.reflect.Executable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives the log's grids to the client's own {@code MCache}, which decides which of them it holds. A
 * log keeps no layout of tiles, so each is sent as plain {@link PlainGround} with its further
 * layers, and its void share is ours. A recording's grid is sent as it came.
 */
public final class HeldMap {
  private static final String CACHE = "haven.MCache";
  private static final int TRIM = 1;
  private static final int TRIM_ALL = 2;

  private final LoadedClient client;
  private final Object glob;
  private final PlainGround ground;
  private final Consumer<Payload> messages;
  private final @Nullable Executable receive;
  private final @Nullable Executable request;

  /** What each of the client's grids was last sent as. The others are ground that it asked for. */
  private final Map<Object, Input.Grid> sent = new WeakHashMap<>();

  /** The heights that each of those others was last given, if any. */
  private final Map<Object, Bytes> madeUp = new WeakHashMap<>();

  private final Settings settings = new Settings();
  private final Resources tilesets = new Resources();
  private final Terrain terrain;
  private List<Input.Grid> judged = List.of();
  private int packets;
  private boolean hasLayers;

  public HeldMap(
      LoadedClient client,
      Object glob,
      Ordering ordering,
      PlainGround ground,
      Consumer<Payload> messages) {
    this.ground = ground;
    this.client = client;
    this.glob = glob;
    this.messages = messages;
    this.receive = client.has(CACHE, "grids") ? client.find(CACHE, "mapdata(Message)") : null;
    this.request = client.find(CACHE, "request(Coord)");

    this.terrain = new Terrain(ordering, settings, tilesets);
  }

  public void receive(Input.Grid grid) {
    if (receive == null) {
      return;
    }
    boolean recorded = Grids.isRecorded(grid);
    if (recorded) {
      send(grid.x(), grid.y(), start -> PlainGround.addFlatLayers(start, grid.layers()));
    } else {
      long id = 1L << 32 | Integer.toUnsignedLong(grid.identity());
      send(grid.x(), grid.y(), start -> ground.addLayers(start, id, grid.layers()));
    }
    Object theirs = grids().get(place(grid.x(), grid.y()));
    if (theirs != null) {
      sent.put(theirs, grid);
    }
    hasLayers |= !recorded && grid.layers().length() > 0;
    if (hasLayers) {
      levelMadeUpGround();
    }
  }

  private Object place(int x, int y) {
    return client.make(RequiredMethod.NEW_PLACE, x, y);
  }

  /** A client takes only a grid that it has asked for, as its map view would have. */
  private void send(int x, int y, UnaryOperator<Packet> layers) {
    if (request != null) {
      LoadedClient.invoke(request, cache(), place(x, y));
    }
    byte[] whole = layers.apply(new Packet().int32(x).int32(y).uint8(1)).toArray();
    byte[] fragment =
        new Packet().int32(packets++).uint16(0).uint16(whole.length).bytes(whole).toArray();
    LoadedClient.invoke(
        requireNonNull(receive), cache(), client.make(RequiredMethod.NEW_MESSAGE, 0, fragment));
  }

  /** The heights of one of the client's grids that is made up, as the log's grids now stand. */
  Bytes heightsFor(Object grid, int x, int y) {
    if (!hasLayers) {
      return Bytes.EMPTY;
    }
    Bytes heights = Heights.beside(heldGrids(), x, y);
    madeUp.put(grid, heights);
    return heights;
  }

  /** The ground that the client has already is sent again, wherever it no longer fits. */
  private void levelMadeUpGround() {
    for (Map.Entry<?, ?> each : new LinkedHashMap<>(grids()).entrySet()) {
      Object grid = each.getValue();
      int x = Peek.number(each.getKey(), "x").intValue();
      int y = Peek.number(each.getKey(), "y").intValue();
      Bytes had = madeUp.getOrDefault(grid, Bytes.EMPTY);
      Bytes heights = wasSent(grid) ? had : heightsFor(grid, x, y);
      if (!heights.equals(had)) {
        send(x, y, start -> ground.addLayers(start, PlainGround.id(x, y), heights));
      }
    }
  }

  public void receive(Input.GridsDropped drop) {
    if (receive != null) {
      Packet message = new Packet().uint8(drop.corners().isEmpty() ? TRIM_ALL : TRIM);
      drop.corners().forEach(message::int32);
      messages.accept(new Payload(AllowList.MAP_CHANGE, Bytes.wrap(message.toArray())));
    }
  }

  /** Gives whether it is only the map's: a tileset that a grid spelt out, and no server named. */
  public boolean takesAlone(Input input) {
    if (input instanceof Input.ResourceName name) {
      tilesets.name(name);
      terrain.reconsider();
      return name.id() >= Input.ResourceName.FIRST_OWN_ID;
    } else if (input instanceof Input.ResourceArrival arrival) {
      tilesets.arrive(arrival);
      terrain.reconsider();
      return arrival.id() >= Input.ResourceName.FIRST_OWN_ID;
    }
    return false;
  }

  public void setCamera(Choice place) {
    settings.set(BuiltInSetting.CAMERA, place);
    terrain.reconsider();
  }

  boolean wasSent(Object grid) {
    return sent.containsKey(grid);
  }

  private Object cache() {
    return Peek.get(glob, "map");
  }

  private Map<?, ?> grids() {
    return (Map<?, ?>) Peek.get(cache(), "grids");
  }

  private List<Input.Grid> heldGrids() {
    return grids().values().stream().map(sent::get).filter(Objects::nonNull).toList();
  }

  /** The model's terrain, of the grids that the client holds now. */
  private Terrain held() {
    List<Input.Grid> now = heldGrids();
    if (!now.equals(judged)) {
      judged = now;
      terrain.receive(Input.GridsDropped.ALL);
      now.forEach(terrain::receive);
    }
    return terrain;
  }

  public Datum read(BuiltInField field) {
    if (origin(field) == Origin.UNSUPPORTED) {
      return Datum.UNKNOWN;
    }
    return field == BuiltInField.MAP_GRIDS
        ? new Datum.Count(held().gridCount())
        : held().voidShare();
  }

  public List<List<Datum>> rows() {
    return receive == null ? List.of() : held().rows();
  }

  public Origin origin(BuiltInField field) {
    if (receive == null || field == BuiltInField.MAP_INDOORS) {
      return Origin.UNSUPPORTED;
    }
    return field == BuiltInField.MAP_GRIDS ? Origin.CLIENT : Origin.STAND_IN;
  }

  public List<Gap> gaps() {
    return terrain.gaps();
  }
}
