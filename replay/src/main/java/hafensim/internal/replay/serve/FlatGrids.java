package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Heights;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;

/**
 * Makes a grid with as many tiles of each tileset as the log says, one tileset after another.
 * {@code Grids} draws the layers. A client also needs {@code h}, the heights, and {@code pi} and
 * {@code p}, the claims. It is level, unless a scenario gives heights.
 */
final class FlatGrids {
  /**
   * Past the tile ids of a recording's own grids, which the client keeps in one table with ours.
   */
  private static final int FIRST_TILE_BESIDE_RAW = 2048;

  /** So that a tile's code is one byte. */
  private static final int MOST_TILESETS = 256;

  private final ServedResources resources;
  private final int firstTile;
  private final int usual;
  private final List<Input.Grid> known;
  private final Map<String, Integer> tileIds = new HashMap<>();

  FlatGrids(ServedSession served) {
    resources = served.resources();
    known = served.outline().firstGrids();
    firstTile = served.outline().recordedTiles.isEmpty() ? 0 : FIRST_TILE_BESIDE_RAW;
    usual =
        served.outline().grids.values().stream()
            .flatMap(versions -> versions.values().stream())
            .filter(grid -> grid.resourceIds().stream().allMatch(id -> resources.name(id) != null))
            .limit(1)
            .flatMap(grid -> grid.tiles().stream())
            .max(Comparator.comparingInt(Input.Tiles::count))
            .map(Input.Tiles::resource)
            .orElse(ServedResources.GRASS.id());
  }

  /**
   * For a place of which the log says nothing: the tileset that its first known grid has most of.
   */
  Bytes filler(Request.Grid at) {
    return of(
        new Input.Grid(
            at.x(),
            at.y(),
            ~((at.x() & 0x7fff) << 16 | (at.y() & 0xffff)),
            List.of(new Input.Tiles(usual, Input.Grid.TILES)),
            Heights.beside(known, at.x(), at.y())));
  }

  Bytes of(Input.Grid grid) {
    Packet layers = new Packet();
    layer(layers, "m", new Packet().int32(grid.identity()).int32(1));
    layer(layers, "t2", tiles(grid.tiles()));
    layer(layers, "h", new Packet().uint8(0).float32(0));
    layer(layers, "pi", new Packet().uint8(0xff));
    layer(layers, "p", new Packet().uint8(0xff));
    if (!Grids.isRecorded(grid)) {
      layers.bytes(grid.layers().toArray());
    }
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(deflated)) {
      out.write(layers.toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Packet packet = new Packet().int32(grid.x()).int32(grid.y()).uint8(1);
    return Bytes.wrap(packet.string("z").sizedBytes(deflated.toByteArray()).toArray());
  }

  private static void layer(Packet out, String name, Packet body) {
    out.string(name).sizedBytes(body.toArray());
  }

  private Packet tiles(List<Input.Tiles> tiles) {
    Packet out = new Packet();
    byte[] codes = new byte[Input.Grid.TILES];
    int filled = 0;
    for (int code = 0; code < Math.min(Math.max(tiles.size(), 1), MOST_TILESETS); code++) {
      Input.Tiles some = tiles.isEmpty() ? new Input.Tiles(usual, codes.length) : tiles.get(code);
      Input.ResourceName name = tileset(some.resource());
      int tileId = tileIds.computeIfAbsent(name.name(), key -> firstTile + tileIds.size());
      out.uint16(code).uint16(tileId).string(name.name()).uint16(name.version());
      int end = filled + Math.min(Math.max(some.count(), 0), codes.length - filled);
      Arrays.fill(codes, filled, end, (byte) code);
      filled = end;
    }
    return out.uint16(0xffff).bytes(codes);
  }

  private Input.ResourceName tileset(int id) {
    return Objects.requireNonNullElse(
        resources.name(id),
        Objects.requireNonNullElse(
            resources.name(ServedResources.GRASS.id()), ServedResources.GRASS));
  }
}
