package hafensim.internal.sim.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of an object. A resource is an id of this session. */
public sealed interface Attribute {
  /** One for each record, to switch on as on {@link InputKind}, with its name in JSON. */
  enum Kind {
    MOVE("move"),
    DRAWABLE("drawable"),
    COMPOSITE("composite"),
    OVERLAY("overlay"),
    OVERLAY_REMOVAL("overlay-removal"),
    CUSTOM("resource-attribute"),
    WALK("walk"),
    WALK_STEP("step"),
    HOMING("homing"),
    FOLLOW("follow"),
    STOP("stop"),
    RAW("raw");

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

  /** One that starts, advances or ends a movement. */
  sealed interface OfMovement extends Attribute {}

  /** One that makes its object go by another. */
  sealed interface OfTarget extends OfMovement {
    long target();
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

  /** A start, and a velocity a second, in 1024ths of a tile. */
  record Walk(int x, int y, int vx, int vy) implements OfMovement {
    @Override
    public Kind kind() {
      return Kind.WALK;
    }
  }

  /** How long the server says that a walk has lasted, and will last, in 1024ths of a second. */
  record WalkStep(int time, int end) implements OfMovement {
    public static final int NO_END = -1;
    public static final double SECONDS_A_TICK = 1.0 / 1024;

    @Override
    public Kind kind() {
      return Kind.WALK_STEP;
    }
  }

  /** The point is for while there is no such target. It and the speed are in 1024ths of a tile. */
  record Homing(long target, int x, int y, int speed) implements OfTarget {
    @Override
    public Kind kind() {
      return Kind.HOMING;
    }
  }

  /**
   * Its object hangs on another.
   *
   * @param bone a resource's id and a name, as on the wire. Only a client receives it, and no log
   *     holds it.
   */
  record Follow(long target, Bytes bone) implements OfTarget {
    public Follow(long target) {
      this(target, Bytes.EMPTY);
    }

    @Override
    public Kind kind() {
      return Kind.FOLLOW;
    }
  }

  /** Ends a movement of one kind, and no other. */
  record Stop(Motion motion) implements OfMovement {
    @Override
    public Kind kind() {
      return Kind.STOP;
    }
  }

  /**
   * One that no rule reads, as it is on the wire. The model only counts it, and a client receives
   * it.
   *
   * @param type the client's {@code OD_} number, and never that of another kind here
   * @param resources the ids that its bytes are known to hold
   */
  record Raw(int type, Bytes bytes, List<Integer> resources) implements Attribute {
    @Override
    public Kind kind() {
      return Kind.RAW;
    }
  }
}
