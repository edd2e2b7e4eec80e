package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes the attributes that no rule reads, and knows which of their bytes are resource ids. The
 * types are the client's {@code OD_} numbers. {@link Pose} draws a pose.
 *
 * <pre>
 * health     u8 quarters
 * models     (u16 id | RES... | u16 65535)... | u16 65535
 * equipment  (u8 kind | string bone | RES | if kind's top bit is set, three i16)... | u8 255
 * avatar     u16 id... | u16 65535
 * icon       u16 id, or 65535 to remove it | more bytes
 * </pre>
 */
public final class RawAttributes {
  public static final int SPEECH = 5;
  public static final int HEALTH = 14;
  public static final int POSE = 16;
  public static final int MODELS = 17;
  public static final int EQUIPMENT = 18;

  /** On the wire, type 0 removes the object, and the one after this ends its delta. */
  public static final int LAST_TYPE = 126;

  /** Health is counted in quarters. */
  public static final int FULL_HEALTH = 4;

  private static final int AVATAR = 9;
  private static final int ICON = 19;
  private static final int LAST_EQUIPMENT = 0xff;
  private static final int HAS_OFFSET = 0x80;

  private RawAttributes() {}

  public static boolean fitsTheWire(int type) {
    return type >= 1 && type <= LAST_TYPE;
  }

  /** Bytes that are cut short are still sent, since a test may be of what a client does then. */
  public static Attribute.Raw of(int type, Bytes bytes) {
    List<Integer> ids = new ArrayList<>();
    try {
      addResources(type, new Cursor(bytes.toArray()), ids);
    } catch (Malformed e) {
      // The ids before the cut stand.
    }
    return new Attribute.Raw(type, bytes, List.copyOf(ids));
  }

  public static Attribute.Raw health(int quarters) {
    return of(HEALTH, Bytes.wrap(new byte[] {(byte) quarters}));
  }

  /** Equipment of just that resource, on no bone. */
  public static Attribute.Raw wearing(int resource) {
    return of(
        EQUIPMENT,
        Bytes.wrap(
            new Packet().uint8(0).string("").uint16(resource).uint8(LAST_EQUIPMENT).toArray()));
  }

  /** Whether a client throws at this type on anything but a composite. */
  public static boolean needsComposite(int type) {
    return type == POSE || type == MODELS || type == EQUIPMENT;
  }

  /** Its type in JSON. */
  public static String name(Attribute.Raw raw) {
    return Pose.of(raw) != null
        ? "pose"
        : quarters(raw).isPresent() ? "health" : raw.kind().toString();
  }

  /** Empty unless it is a health of just one byte. */
  public static OptionalInt quarters(Attribute.Raw raw) {
    return raw.type() == HEALTH && raw.bytes().length() == 1
        ? OptionalInt.of(raw.bytes().unsigned(0))
        : OptionalInt.empty();
  }

  /** What a log may hold of it: a pose or a health, with no byte that a client does not read. */
  public static Attribute.@Nullable Raw allowed(Attribute.Raw raw) {
    if (raw.type() == HEALTH && raw.bytes().length() > 0) {
      return health(raw.bytes().unsigned(0));
    }
    Pose pose = Pose.of(raw);
    return pose == null ? null : pose.attribute();
  }

  /**
   * Puts zeros in place of some of a pose's states. No client compares them, so they need no serial
   * numbers, and at the same length its code can still read them.
   */
  public static Attribute.Raw blanked(Attribute.Raw raw, Predicate<Bytes> which) {
    Pose pose = Pose.of(raw);
    return pose == null
        ? raw
        : pose.withStates(state -> which.test(state) ? Bytes.wrap(new byte[state.length()]) : state)
            .attribute();
  }

  private static void addResources(int type, Cursor in, List<Integer> ids) throws Malformed {
    switch (type) {
      case POSE -> ids.addAll(Pose.read(in).resources());
      case MODELS -> {
        for (int model = in.uint16(); model != ResourceUse.NONE; model = in.uint16()) {
          ids.add(model);
          ResourceUse.readList(in).forEach(texture -> ids.add(texture.resource()));
        }
      }
      case EQUIPMENT -> {
        for (int kind = in.uint8(); kind != LAST_EQUIPMENT; kind = in.uint8()) {
          in.string();
          ids.add(ResourceUse.read(in.uint16(), in).resource());
          in.bytes((kind & HAS_OFFSET) == 0 ? 0 : 3 * Short.BYTES);
        }
      }
      case AVATAR -> {
        for (int layer = in.uint16(); layer != ResourceUse.NONE; layer = in.uint16()) {
          ids.add(layer);
        }
      }
      case ICON -> {
        int icon = in.uint16();
        if (icon != ResourceUse.NONE) {
          ids.add(icon);
        }
      }
      default -> {}
    }
  }
}
