package haven;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.InflaterInputStream;

/** The grids that a session holds. Of each it keeps only the tileset of one tile. */
public final class MCache {
  final class Grid {
    final Coord place;
    int seq = -1;
    float height;
    Supplier<Resource> ground = () -> null;

    Grid(Coord place) {
      this.place = place;
    }

    void fill(Message packet) {
      packet.small(1);
      subfill(packet);
    }

    private void subfill(Message in) {
      while (in.rh < in.rt) {
        String name = in.string();
        int length = in.small(1);
        byte[] body = in.bytes(length < 0x80 ? length : in.small(4));
        if (name.equals("z")) {
          subfill(new Message(inflate(body)));
        } else if (name.equals("h")) {
          height = 11 * Float.intBitsToFloat(new Message(Arrays.copyOfRange(body, 1, 5)).small(4));
        } else if (name.matches("t[23]?")) {
          tiles(new Message(body), name);
        }
      }
    }

    private void tiles(Message in, String layer) {
      int width = layer.equals("t") ? 1 : 2;
      Map<Integer, Supplier<Resource>> tilesets = new HashMap<>();
      for (int code = in.small(width); code != (1 << (8 * width)) - 1; code = in.small(width)) {
        in.bytes(width == 1 ? 0 : 2);
        if (layer.equals("t3")) {
          Session.CachedRes.Ref ref = sess.resource(in.small(2)).ref;
          tilesets.put(code, () -> ref.res);
        } else {
          String name = in.string();
          int version = in.small(2);
          // It loads only once the grid is there.
          sess.glob.loader.defer(() -> Resource.remote().loadwait(name, version));
          tilesets.put(code, () -> Resource.remote().loadwait(name, version));
        }
      }
      ground = tilesets.get(in.small((in.rt - in.rh) / 10_000));
    }
  }

  private record Unfinished(Message packet, BitSet filled) {}

  final Session sess;
  final Map<Coord, Grid> grids = new HashMap<>();
  private final Map<Integer, Unfinished> unfinished = new HashMap<>();

  MCache(Session sess) {
    this.sess = sess;
  }

  public void mapdata(Message fragment) {
    int id = fragment.small(4);
    int offset = fragment.small(2);
    int length = fragment.small(2);
    byte[] part = fragment.bytes(fragment.rt - fragment.rh);
    Unfinished whole =
        unfinished.computeIfAbsent(
            id, key -> new Unfinished(new Message(new byte[length]), new BitSet()));
    if (offset + part.length <= whole.packet().rt) {
      System.arraycopy(part, 0, whole.packet().rbuf, offset, part.length);
      whole.filled().set(offset, offset + part.length);
      if (whole.filled().cardinality() == whole.packet().rt) {
        mapdata2(unfinished.remove(id).packet());
      }
    }
  }

  /**
   * Like the real one it takes only what it asked for, which is all but the column {@code unasked}.
   */
  void mapdata2(Message packet) {
    Coord place = place(packet);
    synchronized (grids) {
      if (place.x() != Integer.getInteger("unasked", Integer.MIN_VALUE)) {
        grids.computeIfAbsent(place, Grid::new).fill(packet);
      }
    }
  }

  public Object getgrid(Coord place) {
    synchronized (grids) {
      return Optional.ofNullable(grids.get(place)).orElseThrow(Loading::new);
    }
  }

  /** At the first corner of that grid. */
  float height(int x, int y) {
    return ((Grid) getgrid(new Coord(x, y))).height;
  }

  void invalblob(Message message) {
    switch (message.small(1)) {
      case 1 -> trim(place(message), place(message));
      case 2 -> trimall();
      default -> {}
    }
  }

  void trim(Coord from, Coord to) {
    int right = to.x() - (Utils.faulty("map") ? 1 : 0);
    synchronized (grids) {
      grids
          .keySet()
          .removeIf(
              at -> at.x() < from.x() || at.x() > right || at.y() < from.y() || at.y() > to.y());
    }
  }

  void trimall() {
    synchronized (grids) {
      grids.clear();
    }
  }

  /** A rougher verdict than the fork's, which a replay of the session has to take as given. */
  boolean startsVoid(Coord place) {
    synchronized (grids) {
      Resource ground = grids.containsKey(place) ? grids.get(place).ground.get() : null;
      return ground != null && ground.layers(Tileset.class).stream().anyMatch(Tileset::isVoid);
    }
  }

  private static Coord place(Message in) {
    return new Coord(in.small(4), in.small(4));
  }

  private static byte[] inflate(byte[] body) {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(body))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
