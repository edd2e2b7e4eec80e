package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The poses that the server gives to a composite object, such as an animal.
 *
 * <pre>
 * pose  u8 flags | u8 sequence | with flag 2, LIST | with flag 4, LIST and u8 tenths
 * LIST  RES... | u16 65535
 * </pre>
 *
 * @param blends whether the old pose fades into the new, which is flag 1
 * @param sequence a client ignores a pose that has the number of its object's last
 * @param held the poses that it has from now on; null leaves them as they are
 * @param once those that it plays once, for up to {@code tenths} of a second
 */
public record Pose(
    boolean blends,
    int sequence,
    @Nullable List<ResourceUse> held,
    @Nullable List<ResourceUse> once,
    int tenths) {
  private static final int BLENDS = 1;
  private static final int HELD = 2;
  private static final int ONCE = 4;

  static Pose read(Cursor in) throws Malformed {
    int flags = in.uint8();
    return new Pose(
        (flags & BLENDS) != 0,
        in.uint8(),
        (flags & HELD) == 0 ? null : ResourceUse.readList(in),
        (flags & ONCE) == 0 ? null : ResourceUse.readList(in),
        (flags & ONCE) == 0 ? 0 : in.uint8());
  }

  /** Null if it is another attribute, or is cut short. */
  public static @Nullable Pose of(Attribute.Raw raw) {
    try {
      return raw.type() == RawAttributes.POSE ? read(new Cursor(raw.bytes().toArray())) : null;
    } catch (Malformed e) {
      return null;
    }
  }

  public Attribute.Raw attribute() {
    int flags = (blends ? BLENDS : 0) | (held == null ? 0 : HELD) | (once == null ? 0 : ONCE);
    Packet out = new Packet().uint8(flags).uint8(sequence);
    if (held != null) {
      ResourceUse.writeList(held, out);
    }
    if (once != null) {
      ResourceUse.writeList(once, out).uint8(tenths);
    }
    return new Attribute.Raw(RawAttributes.POSE, Bytes.wrap(out.toArray()), resources());
  }

  List<Integer> resources() {
    return Stream.of(held, once)
        .filter(Objects::nonNull)
        .flatMap(List::stream)
        .map(ResourceUse::resource)
        .toList();
  }

  public Pose withStates(UnaryOperator<Bytes> change) {
    return new Pose(blends, sequence, withStates(held, change), withStates(once, change), tenths);
  }

  private static @Nullable List<ResourceUse> withStates(
      @Nullable List<ResourceUse> uses, UnaryOperator<Bytes> change) {
    return uses == null
        ? null
        : uses.stream()
            .map(use -> new ResourceUse(use.resource(), change.apply(use.state())))
            .toList();
  }
}
