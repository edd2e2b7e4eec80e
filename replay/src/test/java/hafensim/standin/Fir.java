package hafensim.standin;

import static java.util.Objects.requireNonNull;

import haven.Coord;
import haven.FastMesh;
import haven.Loading;
import haven.Message;
import haven.Resource;
import haven.Sprite;
import haven.res.lib.svaj.GobSvaj;

/**
 * A tree's served code, which reaches a client only inside a resource file. Its first state byte
 * says what else it does.
 */
public final class Fir implements Sprite.Factory {
  public static final int LOADS_LEAVES = 1;
  public static final int WAITS = 2;
  public static final int HAS_A_BUG = 3;

  @Override
  public Sprite create(Sprite.Owner owner, Resource res, Message state) {
    owner.gob().glob.map.getgrid(new Coord(0, 0));
    switch (state.small(1)) {
      case LOADS_LEAVES ->
          requireNonNull(
              Resource.loadwait("gfx/terobjs/trees/leaf", 3).layers(FastMesh.MeshRes.class).get(0));
      case WAITS -> throw new Loading();
      case HAS_A_BUG -> throw new IllegalStateException("planted");
      default -> {}
    }
    new GobSvaj().apply(owner.gob(), state);
    return new Sprite(owner, res);
  }
}
