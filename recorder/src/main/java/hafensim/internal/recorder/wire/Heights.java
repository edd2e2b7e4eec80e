package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The height at the first corner of each of a grid's tiles, in the game's units. The wire has them
 * in tiles, row by row.
 *
 * <pre>
 * h  u8 0 | f32 for all; or u8 3 | f32 for each
 * </pre>
 */
public final class Heights {
  /** The length of a grid's side, in tiles. */
  public static final int SIDE = 100;

  private static final String LAYER = "h";
  private static final int LEVEL = 0;
  private static final int EACH = 3;
  private static final float UNITS_A_TILE = 11;

  /** Gives the height of a tile. */
  public interface Shape {
    double at(int column, int row);
  }

  private final float[] sent;

  private Heights(float[] sent) {
    this.sent = sent;
  }

  public static Heights of(Shape shape) {
    float[] sent = new float[Input.Grid.TILES];
    for (int i = 0; i < sent.length; i++) {
      sent[i] = (float) (shape.at(i % SIDE, i / SIDE) / UNITS_A_TILE);
    }
    return new Heights(sent);
  }

  /** Those that {@link #layer} put first among a grid's further layers; else null. */
  public static @Nullable Heights of(Input.Grid grid) {
    try {
      Cursor layers = new Cursor(grid.layers().toArray());
      return !layers.atEnd() && layers.string().equals(LAYER)
          ? read(new Cursor(layers.sizedBytes()))
          : null;
    } catch (Malformed e) {
      return null;
    }
  }

  private static @Nullable Heights read(Cursor in) throws Malformed {
    int form = in.uint8();
    if (form != LEVEL && form != EACH) {
      return null;
    }
    float[] sent = new float[Input.Grid.TILES];
    for (int i = 0; i < sent.length; i++) {
      sent[i] = i == 0 || form == EACH ? Float.intBitsToFloat(in.int32()) : sent[0];
    }
    return new Heights(sent);
  }

  /**
   * The layer for ground that is made up at that place. It goes on from the edge of the nearest of
   * those grids, since a client also reads the tiles next to the one that an object is on.
   *
   * @return empty if that grid has no heights
   */
  public static Bytes beside(Collection<Input.Grid> grids, int x, int y) {
    Input.Grid nearest =
        grids.stream()
            .min(
                Comparator.<Input.Grid>comparingLong(
                        grid -> Math.abs((long) grid.x() - x) + Math.abs((long) grid.y() - y))
                    .thenComparingInt(Input.Grid::y)
                    .thenComparingInt(Input.Grid::x))
            .orElse(null);
    Heights known = nearest == null ? null : of(nearest);
    if (nearest == null || known == null) {
      return Bytes.EMPTY;
    }
    return of((column, row) ->
            known.exactly(edge(column, x, nearest.x()), edge(row, y, nearest.y())))
        .layer();
  }

  private static int edge(int tile, int grid, int knownGrid) {
    return grid == knownGrid ? tile : grid < knownGrid ? 0 : SIDE - 1;
  }

  /** Gives a tile's height, computed as the client does. */
  public float at(int column, int row) {
    return sent[row * SIDE + column] * UNITS_A_TILE;
  }

  /** With no rounding, so that it is sent as the same bits again. */
  public double exactly(int column, int row) {
    return (double) sent[row * SIDE + column] * UNITS_A_TILE;
  }

  public boolean isLevel() {
    return IntStream.range(1, sent.length).allMatch(i -> sent[i] == sent[0]);
  }

  /** Whether that height is sent as the one that this tile has. */
  public boolean fits(int column, int row, double height) {
    return (float) (height / UNITS_A_TILE) == sent[row * SIDE + column];
  }

  /** Whether that shape is sent as just these. */
  public boolean fits(Shape shape) {
    return IntStream.range(0, sent.length)
        .allMatch(i -> fits(i % SIDE, i / SIDE, shape.at(i % SIDE, i / SIDE)));
  }

  /** Gives the layer's bytes, with its name and length. */
  public Bytes layer() {
    boolean level = isLevel();
    Packet body = new Packet().uint8(level ? LEVEL : EACH);
    for (int i = 0; i < (level ? 1 : sent.length); i++) {
      body.float32(sent[i]);
    }
    return Bytes.wrap(new Packet().string(LAYER).sizedBytes(body.toArray()).toArray());
  }
}
