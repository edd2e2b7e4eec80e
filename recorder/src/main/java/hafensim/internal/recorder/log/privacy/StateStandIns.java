package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.Rewrite;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Replaces state bytes with serial numbers, so that equal states stay equal and different ones stay
 * different. State may arrive before its resource is known, so any byte that a rule could read is
 * kept: a drawable's first byte, which is a crop's stage, and the byte with a plume's life.
 */
sealed class StateStandIns extends Rewrite permits PictureStandIns {
  /** A first byte and a serial number. */
  private static final int SHORTEST = 5;

  private final Map<Bytes, Integer> serials = new HashMap<>();

  /** Only {@code trim --scrub} takes positions out. */
  @Override
  protected Position position(long gob, Position position) {
    return position;
  }

  @Override
  protected @Nullable Bytes customState(@Nullable Bytes state) {
    return null;
  }

  @Override
  protected Attribute.Raw raw(Attribute.Raw raw) {
    return RawAttributes.blanked(raw, state -> true);
  }

  @Override
  protected Bytes drawableState(Bytes state) {
    return state.length() <= 1 ? state : numbered(state.unsigned(0), state, SHORTEST);
  }

  @Override
  protected Bytes overlayState(Bytes state) {
    return state.length() <= 1 ? state : overlayStandIn(state, SHORTEST);
  }

  /** What is too short for a plume stays too short, since the client crashes on it. */
  final Bytes overlayStandIn(Bytes state, int length) {
    OptionalInt life = PlumeState.life(state);
    return life.isPresent()
        ? PlumeState.of(life.getAsInt(), serial(state))
        : numbered(0, state, length);
  }

  final Bytes numbered(int first, Bytes state, int length) {
    return Bytes.wrap(ByteBuffer.allocate(length).put((byte) first).putInt(serial(state)).array());
  }

  private int serial(Bytes state) {
    return serials.computeIfAbsent(state, key -> serials.size());
  }
}
