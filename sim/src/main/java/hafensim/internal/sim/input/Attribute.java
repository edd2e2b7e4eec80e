package hafensim.internal.sim.input;

import org.jspecify.annotations.Nullable;

/** The attributes of an object that a rule reads. A resource is an id of this session. */
public sealed interface Attribute {
  /** One for each record, to switch on as on {@link InputKind}, with its name in JSON. */
  enum Kind {
    MOVE("move"),
    DRAWABLE("drawable"),
    COMPOSITE("composite"),
    OVERLAY("overlay"),
    OVERLAY_REMOVAL("overlay-removal"),
    CUSTOM("resource-attribute");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  Kind kind();

  /** One that may have to wait for its resource. */
  sealed interface OfResource extends Attribute {
    int resource();
  }

  /** A position in 1024ths of a tile, and an angle in 65536ths of a turn. */
  record Move(int x, int y, int angle) implements Attribute {
    public static final double UNITS_A_STEP = 11.0 / 1024;

    @Override
    public Kind kind() {
      return Kind.MOVE;
    }
  }

  record Drawable(int resource, Bytes state) implements OfResource {
    @Override
    public Kind kind() {
      return Kind.DRAWABLE;
    }
  }

  /** A drawable with a skeleton. It has no sprouts. */
  record Composite(int resource) implements OfResource {
    @Override
    public Kind kind() {
      return Kind.COMPOSITE;
    }
  }

  record OverlaySet(int overlay, boolean persistent, int resource, Bytes state)
      implements OfResource {
    @Override
    public Kind kind() {
      return Kind.OVERLAY;
    }
  }

  record OverlayRemoval(int overlay, boolean persistent) implements Attribute {
    @Override
    public Kind kind() {
      return Kind.OVERLAY_REMOVAL;
    }
  }

  /**
   * An attribute that a resource's own code reads.
   *
   * @param state null if it was left out for privacy: such attributes carry players' names
   */
  record Custom(int resource, @Nullable Bytes state) implements OfResource {
    /** The resource whose attribute makes an object sway. */
    public static final String SWAY = "lib/svaj";

    @Override
    public Kind kind() {
      return Kind.CUSTOM;
    }
  }
}
