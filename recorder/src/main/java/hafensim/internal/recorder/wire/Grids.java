package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.InflaterInputStream;

/**
 * Decodes one session's grids into a count of tiles for each tileset. It drops a grid's id and its
 * layout, since either would reveal a place in the world.
 *
 * <pre>
 * grid   i32 x | i32 y | u8 1 | layers
 * layer  string name | u8 length, or if its top bit is set an i32 length after it | body
 * z      a zlib stream of more layers
 * m      i64 id
 * t      (u8 code, string tileset, u16 version)... | u8 255 | a u8 code for each tile
 * t2     (u16 code, u16 tile id, string tileset, u16 version)... | u16 65535 | a code for each tile
 * t3     as t2, with a u16 resource id in place of the tileset and its version
 * </pre>
 */
public final class Grids {
  /** A real grid inflates to under 100 kB. */
  static final int MAX_INFLATED = 4 << 20;

  private static final int MAX_NESTING = 4;

  private record Tileset(String name, int version) {}

  /** One grid, as far as its layers have told. */
  private static final class Draft {
    Bytes id = Bytes.EMPTY;
    SortedMap<Integer, Integer> tiles = new TreeMap<>();
    int roomToInflate = MAX_INFLATED;
  }

  private final Map<Bytes, Integer> identities = new HashMap<>();
  private final Map<Tileset, Integer> ownIds = new HashMap<>();

  /** The resource of each tile id. Like the client's, it lasts from one grid to the next. */
  private final Map<Integer, Integer> tilesets = new HashMap<>();

  /** The names that no grid has been given with yet. */
  private final List<Input> unsent = new ArrayList<>();

  /** The grid, after a name for each tileset that is spelled out for the first time. */
  public List<Input> decode(byte[] packet) throws Malformed {
    Cursor in = new Cursor(packet);
    int x = in.int32();
    int y = in.int32();
    if (in.uint8() != 1) {
      throw new Malformed("it is of an unknown version");
    }
    Draft draft = new Draft();
    layers(in, draft, 0);
    List<Input> inputs = new ArrayList<>(unsent);
    unsent.clear();
    inputs.add(
        new Input.Grid(
            x,
            y,
            identities.computeIfAbsent(draft.id, id -> identities.size()),
            draft.tiles.entrySet().stream()
                .map(each -> new Input.Tiles(each.getKey(), each.getValue()))
                .toList()));
    return inputs;
  }

  /** All that follows the place and the version, in a packet that has been decoded. */
  public static Bytes layersOf(byte[] packet) {
    return Bytes.wrap(Arrays.copyOfRange(packet, 2 * Integer.BYTES + 1, packet.length));
  }

  /** The packet of a grid that {@link #isRecorded}. */
  public static byte[] packet(Input.Grid grid) {
    return new Packet()
        .int32(grid.x())
        .int32(grid.y())
        .uint8(1)
        .bytes(grid.layers().toArray())
        .toArray();
  }

  /** Whether its layers are all that a server sent, and not only a scenario's heights. */
  public static boolean isRecorded(Input input) {
    if (!(input instanceof Input.Grid grid)) {
      return false;
    }
    try {
      for (Cursor in = new Cursor(grid.layers().toArray()); !in.atEnd(); in.sizedBytes()) {
        if (in.string().matches("z|t[23]?")) {
          return true;
        }
      }
      return false;
    } catch (Malformed e) {
      return false;
    }
  }

  private void layers(Cursor in, Draft draft, int depth) throws Malformed {
    while (!in.atEnd()) {
      String name = in.string();
      byte[] body = in.sizedBytes();
      switch (name) {
        case "z" -> layers(new Cursor(inflate(body, draft, depth)), draft, depth + 1);
        case "m" -> draft.id = Bytes.wrap(new Cursor(body).bytes(Long.BYTES));
        case "t", "t2", "t3" -> draft.tiles = tiles(new Cursor(body), name);
        default -> {}
      }
    }
  }

  private static byte[] inflate(byte[] body, Draft draft, int depth) throws Malformed {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(body))) {
      byte[] bytes = in.readNBytes(draft.roomToInflate + 1);
      draft.roomToInflate -= bytes.length;
      if (draft.roomToInflate < 0 || depth == MAX_NESTING) {
        throw new Malformed(
            "it inflates past the limit of "
                + (MAX_INFLATED >> 20)
                + " MiB, or "
                + MAX_NESTING
                + " times over");
      }
      return bytes;
    } catch (IOException e) {
      throw new Malformed("it does not inflate");
    }
  }

  private SortedMap<Integer, Integer> tiles(Cursor in, String layer) throws Malformed {
    boolean narrow = layer.equals("t");
    Map<Integer, Integer> tileIds = new HashMap<>();
    int greatest = 0;
    for (int code = narrow ? in.uint8() : in.uint16();
        code != (narrow ? 0xff : 0xffff);
        code = narrow ? in.uint8() : in.uint16()) {
      int tileId = narrow ? code : in.uint16();
      tileIds.put(code, tileId);
      tilesets.put(
          tileId, layer.equals("t3") ? in.uint16() : idOf(new Tileset(in.string(), in.uint16())));
      greatest = Math.max(greatest, code);
    }
    int[] uses = new int[greatest < 256 ? 256 : 65_536];
    for (int i = 0; i < Input.Grid.TILES; i++) {
      uses[greatest < 256 ? in.uint8() : in.uint16()]++;
    }
    SortedMap<Integer, Integer> tiles = new TreeMap<>();
    for (int code = 0; code < uses.length; code++) {
      if (uses[code] > 0) {
        Integer resource = tilesets.get(narrow ? code : tileIds.getOrDefault(code, 0));
        if (resource == null) {
          throw new Malformed("it has a tile of no tileset");
        }
        tiles.merge(resource, uses[code], Integer::sum);
      }
    }
    return tiles;
  }

  /**
   * A tileset that is spelled out gets a resource id of ours, so that its facts come as any other's
   * do.
   */
  private int idOf(Tileset tileset) {
    return ownIds.computeIfAbsent(
        tileset,
        key -> {
          int id = Input.ResourceName.FIRST_OWN_ID + ownIds.size();
          unsent.add(new Input.ResourceName(id, key.name(), key.version()));
          return id;
        });
  }
}
