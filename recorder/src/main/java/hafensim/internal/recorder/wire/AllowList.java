package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one session's messages into the inputs that a rule reads, and into objects' poses and
 * health. All server traffic in a log passes through this class, so nothing that it does not name
 * can reach a log.
 */
public final class AllowList {
  public static final int MAP_CHANGE = 3;
  public static final int WORLD_BLOB = 4;
  public static final int RESOURCE_NAME = 6;

  static final long NO_OBJECT = 0xffffffffL;
  static final int STEP_STOPS = -1;
  static final int STEP_HAS_END = 0x80000000;
  public static final int FOLLOW_TYPE = 10;

  private static final int HOMING_TYPE = 11;
  private static final int NO_TYPE = -1;
  private static final Attribute.Kind[] KINDS = Attribute.Kind.values();

  private final BitSet swayIds = new BitSet();

  public static boolean keepsMessage(int type) {
    return type == MAP_CHANGE || type == WORLD_BLOB || type == RESOURCE_NAME;
  }

  public static boolean keepsAttribute(int type) {
    return rulesRead(type) || type == RawAttributes.POSE || type == RawAttributes.HEALTH;
  }

  /** Whether the type has a kind of its own, so that no {@link Attribute.Raw} may have it. */
  public static boolean rulesRead(int type) {
    return kind(type) != null;
  }

  /** The client's {@code OD_} number. */
  static int type(Attribute attribute) {
    if (attribute instanceof Attribute.Raw raw) {
      return raw.type();
    }
    Motion stopped = attribute instanceof Attribute.Stop stop ? stop.motion() : Motion.STILL;
    return stopped == Motion.HOMING
        ? HOMING_TYPE
        : stopped == Motion.FOLLOWING ? FOLLOW_TYPE : type(attribute.kind());
  }

  private static int type(Attribute.Kind kind) {
    return switch (kind) {
      case MOVE -> 1;
      case DRAWABLE -> 2;
      case COMPOSITE -> 6;
      case OVERLAY, OVERLAY_REMOVAL -> 12;
      case CUSTOM -> 20;
      case WALK -> 3;
      case WALK_STEP, STOP -> 4;
      case FOLLOW -> FOLLOW_TYPE;
      case HOMING -> HOMING_TYPE;
      case RAW -> NO_TYPE;
    };
  }

  private static Attribute.@Nullable Kind kind(int type) {
    for (Attribute.Kind kind : KINDS) {
      if (type(kind) == type) {
        return kind;
      }
    }
    return null;
  }

  /** The inputs of a reliable message of a type that is kept. */
  public List<Input> message(int type, byte[] payload) throws Malformed {
    Cursor in = new Cursor(payload);
    if (type == WORLD_BLOB) {
      return WorldBlob.decode(in);
    } else if (type == MAP_CHANGE) {
      return mapChange(in);
    }
    Input.ResourceName name = new Input.ResourceName(in.uint16(), in.string(), in.uint16());
    swayIds.set(name.id(), name.name().equals(Attribute.Custom.SWAY));
    return List.of(name);
  }

  /** Kind 0 asks for a grid again, which changes nothing until it comes. */
  private static List<Input> mapChange(Cursor in) throws Malformed {
    return switch (in.uint8()) {
      case 1 -> List.of(new Input.GridsDropped(in.int32(), in.int32(), in.int32(), in.int32()));
      case 2 -> List.of(Input.GridsDropped.ALL);
      default -> List.of();
    };
  }

  /** What is kept of an attribute, or null. */
  public @Nullable Attribute kept(int type, byte[] payload) throws Malformed {
    Attribute attribute = keepsAttribute(type) ? attribute(type, new Cursor(payload)) : null;
    return attribute instanceof Attribute.Raw raw ? RawAttributes.allowed(raw) : attribute;
  }

  /** An attribute with all of its bytes, for a client alone. Null if no wire could carry it. */
  public @Nullable Attribute whole(int type, byte[] payload) throws Malformed {
    if (!rulesRead(type)) {
      return RawAttributes.fitsTheWire(type) ? RawAttributes.of(type, Bytes.wrap(payload)) : null;
    }
    Cursor in = new Cursor(payload);
    Attribute attribute = attribute(type, in);
    return switch (attribute.kind()) {
      case FOLLOW ->
          new Attribute.Follow(((Attribute.Follow) attribute).target(), Bytes.wrap(in.rest()));
      case CUSTOM -> {
        Cursor again = new Cursor(payload);
        yield new Attribute.Custom(again.uint16(), Bytes.wrap(again.bytes(again.uint8())));
      }
      case MOVE,
          DRAWABLE,
          COMPOSITE,
          OVERLAY,
          OVERLAY_REMOVAL,
          WALK,
          WALK_STEP,
          HOMING,
          STOP,
          RAW ->
          attribute;
    };
  }

  /**
   * An attribute of any type. Only what {@link #kept} gives may go into a log.
   *
   * <pre>
   * move       i32 x | i32 y | u16 angle
   * drawable   RES
   * composite  u16 id
   * overlay    i32 (id << 1 | persistent) | RES, or 65535 to remove it
   * resource   u16 id | u8 length | bytes
   * walk       i32 x | i32 y | i32 vx | i32 vy
   * step       i32 time, or -1 to stop; if its top bit is set, i32 end
   * follow     u32 target, or all ones to stop | a bone, which is not kept
   * homing     u32 target, or all ones to stop | i32 x | i32 y | i32 speed
   * </pre>
   *
   * {@link ResourceUse} draws a RES.
   */
  public Attribute attribute(int type, Cursor in) throws Malformed {
    Attribute.Kind kind = kind(type);
    if (kind == null) {
      return RawAttributes.of(type, Bytes.wrap(in.rest()));
    }
    return switch (kind) {
      case MOVE -> new Attribute.Move(in.int32(), in.int32(), in.uint16());
      case DRAWABLE -> {
        ResourceUse use = ResourceUse.read(in.uint16(), in);
        yield new Attribute.Drawable(use.resource(), use.state());
      }
      case COMPOSITE -> new Attribute.Composite(in.uint16());
      case WALK -> new Attribute.Walk(in.int32(), in.int32(), in.int32(), in.int32());
      case WALK_STEP, STOP -> step(in);
      case FOLLOW -> {
        long target = Integer.toUnsignedLong(in.int32());
        yield target == NO_OBJECT
            ? new Attribute.Stop(Motion.FOLLOWING)
            : new Attribute.Follow(target);
      }
      case HOMING -> {
        long target = Integer.toUnsignedLong(in.int32());
        yield target == NO_OBJECT
            ? new Attribute.Stop(Motion.HOMING)
            : new Attribute.Homing(target, in.int32(), in.int32(), in.int32());
      }
      case OVERLAY, OVERLAY_REMOVAL -> {
        int word = in.int32();
        int resource = in.uint16();
        boolean persistent = (word & 1) != 0;
        if (resource == ResourceUse.NONE) {
          yield new Attribute.OverlayRemoval(word >>> 1, persistent);
        }
        ResourceUse use = ResourceUse.read(resource, in);
        yield new Attribute.OverlaySet(word >>> 1, persistent, use.resource(), use.state());
      }
      case CUSTOM -> {
        int resource = in.uint16();
        Bytes state = Bytes.wrap(in.bytes(in.uint8()));
        // An id with no name yet could turn out to be anything, so its bytes go too.
        yield new Attribute.Custom(resource, swayIds.get(resource) ? state : null);
      }
      case RAW -> throw new Malformed("it has no type");
    };
  }

  private static Attribute step(Cursor in) throws Malformed {
    int word = in.int32();
    if (word == STEP_STOPS) {
      return new Attribute.Stop(Motion.WALKING);
    }
    int end = (word & STEP_HAS_END) == 0 ? Attribute.WalkStep.NO_END : in.int32();
    return new Attribute.WalkStep(word & ~STEP_HAS_END, Math.max(end, Attribute.WalkStep.NO_END));
  }
}
