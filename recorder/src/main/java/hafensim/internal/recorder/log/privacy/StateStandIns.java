package hafensim.internal.recorder.log.privacy;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.Rewrite;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Puts serial numbers in place of state bytes, so that what was equal still is, and what was not is
 * not. State may come before its resource is known, so the one byte that a rule could read always
 * stays: a drawable's first, which is a crop's stage, and where a plume has its life.
 */
final class StateStandIns extends Rewrite {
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
  protected Bytes drawableState(Bytes state) {
    return state.length() <= 1 ? state : numbered(state.unsigned(0), state);
  }

  /** What is too short for a plume stays too short, since the client crashes on it. */
  @Override
  protected Bytes overlayState(Bytes state) {
    OptionalInt life = PlumeState.life(state);
    if (life.isPresent()) {
      return PlumeState.of(life.getAsInt(), serial(state));
    }
    return state.length() <= 1 ? state : numbered(0, state);
  }

  private Bytes numbered(int first, Bytes state) {
    return Bytes.wrap(ByteBuffer.allocate(5).put((byte) first).putInt(serial(state)).array());
  }

  private int serial(Bytes state) {
    return serials.computeIfAbsent(state, key -> serials.size());
  }
}
