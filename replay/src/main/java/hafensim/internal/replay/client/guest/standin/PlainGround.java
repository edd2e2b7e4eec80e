package hafensim.internal.replay.client.guest.standin;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.lang.reflect.Executable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ground of one plain tile, made wherever the client asks for a grid. */
public final class PlainGround {
  static final String TILESET = "hafensim/ground";

  private static final String GRID = "haven.MCache$Grid";

  /** A grid's meshes take some megabytes, and one that is dropped is only made again. */
  private static final int MOST_GRIDS = 1024;

  /** The client keeps the ids of all grids' tiles in one table, and no server's come near this. */
  private static final int TILE_BESIDE_RECORDED = 2048;

  private final LoadedClient client;
  private final boolean besideRecorded;
  private final @Nullable Executable newGrid;
  private final @Nullable Executable readLayers;

  /** Every look at a tile comes here, so the map's grids are found once. */
  private @Nullable Object lastMap;

  private Map<Object, Object> grids = Map.of();

  /** Takes whether the session has grids with a server's own tile ids. */
  public PlainGround(LoadedClient client, boolean besideRecorded) {
    this.besideRecorded = besideRecorded;
    this.client = client;
    this.newGrid = client.find(GRID, "new(MCache, Coord)");
    this.readLayers = client.find(GRID, "subfill(Message)");
  }

  static byte[] tileset() {
    return new MadeResource(1).ground(0).toArray();
  }

  /**
   * The layers that every client needs: the grid's id, its tiles, its heights, and no claims. The
   * further ones come last, and so replace any of those.
   */
  Packet addLayers(Packet grid, long id, Bytes further) {
    Packet tiles =
        besideRecorded
            ? new Packet()
                .uint16(0)
                .uint16(TILE_BESIDE_RECORDED)
                .string(TILESET)
                .uint16(1)
                .uint16(0xffff)
            : new Packet().uint8(0).string(TILESET).uint16(1).uint8(255);
    grid.string("m").sizedBytes(new Packet().int32((int) id).int32((int) (id >> 32)).toArray());
    grid.string(besideRecorded ? "t2" : "t")
        .sizedBytes(tiles.bytes(new byte[Input.Grid.TILES]).toArray());
    return addFlatLayers(grid, further);
  }

  /** The same, but for the id and the tiles. */
  static Packet addFlatLayers(Packet grid, Bytes further) {
    grid.string("h").sizedBytes(new Packet().uint8(0).float32(0).toArray());
    grid.string("pi").sizedBytes(new Packet().uint8(0xff).toArray());
    return grid.string("p").sizedBytes(new Packet().uint8(0xff).toArray()).bytes(further.toArray());
  }

  /** The log's own grids have ids above 0. */
  static long id(int x, int y) {
    return Long.MIN_VALUE | (long) x << 32 | Integer.toUnsignedLong(y);
  }

  /** An old client builds a part's mesh only when its grid comes as a message. */
  public void buildIfNeverBuilt(Object grid, Object place) {
    Object part =
        requireNonNull(LoadedClient.invoke(client.need(GRID, "geticut(Coord)"), grid, place));
    if (Peek.orNull(part, "mesh") == null && Peek.orNull(part, "dmesh") == null) {
      LoadedClient.invoke(client.need(GRID, "buildcut(Coord)"), grid, place);
    }
  }

  /**
   * The client is about to look this grid up. It does not come as a message would, since the client
   * would then build the meshes of its neighbours anew.
   */
  public void provide(Object map, Object place, @Nullable HeldMap held) {
    if (!map.equals(lastMap)) {
      lastMap = map;
      grids = Peek.changeableMap(map, "grids");
    }
    if (newGrid == null || readLayers == null || grids.containsKey(place)) {
      return;
    }
    if (grids.size() >= MOST_GRIDS) {
      grids.values().removeIf(grid -> held == null || !held.wasSent(grid));
    }
    // The client goes on changing the place that it asked with.
    Object fixed =
        client.make(RequiredMethod.NEW_PLACE, Peek.get(place, "x"), Peek.get(place, "y"));
    Object grid = LoadedClient.make(newGrid, map, fixed);
    int x = Peek.number(place, "x").intValue();
    int y = Peek.number(place, "y").intValue();
    byte[] layers =
        addLayers(new Packet(), id(x, y), held == null ? Bytes.EMPTY : held.heightsFor(grid, x, y))
            .toArray();
    LoadedClient.invoke(readLayers, grid, client.make(RequiredMethod.NEW_MESSAGE, 0, layers));
    Peek.set(grid, "seq", 0);
    grids.put(fixed, grid);
  }
}
