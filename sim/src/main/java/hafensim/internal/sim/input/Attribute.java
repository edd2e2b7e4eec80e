package hafensim.internal.sim.input;

import org.jspecify.annotations.Nullable;

/** The attributes of an object that a rule reads. A resource is an id of this session. */
public sealed interface Attribute {
  /** One that may have to wait for its resource. */
  sealed interface OfResource extends Attribute {
    int resource();
  }

  /** A position in 1024ths of a tile, and an angle in 65536ths of a turn. */
  record Move(int x, int y, int angle) implements Attribute {
    public static final double UNITS_A_STEP = 11.0 / 1024;
  }

  record Drawable(int resource, Bytes state) implements OfResource {}

  /** A drawable with a skeleton. It has no sprouts. */
  record Composite(int resource) implements OfResource {}

  record OverlaySet(int overlay, boolean persistent, int resource, Bytes state)
      implements OfResource {}

  record OverlayRemoval(int overlay, boolean persistent) implements Attribute {}

  /**
   * An attribute that a resource's own code reads.
   *
   * @param state null if it was left out for privacy: such attributes carry players' names
   */
  record Custom(int resource, @Nullable Bytes state) implements OfResource {
    /** The resource whose attribute makes an object sway. */
    public static final String SWAY = "lib/svaj";
  }
}
