package hafensim.internal.sim.input;

import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import java.util.OptionalInt;

/**
 * The state bytes of a smoke plume, of which the rules read only the life.
 *
 * <pre>
 * u8 material | u8 size | string | u16 colour | u8 density | u8 fade | u8 life | u8 height | u8 radius
 * </pre>
 */
public final class PlumeState {
  private PlumeState() {}

  /** A puff's life in tenths of a second; empty if the bytes run out. */
  public static OptionalInt life(Bytes state) {
    int stringEnd = 2;
    while (stringEnd < state.length() && state.unsigned(stringEnd) != 0) {
      stringEnd++;
    }
    return stringEnd + 7 < state.length()
        ? OptionalInt.of(state.unsigned(stringEnd + 5))
        : OptionalInt.empty();
  }

  /** The same in seconds, as the served code reads it. */
  public static float lifeSeconds(Bytes state) throws Refusal {
    return life(state)
            .orElseThrow(
                () ->
                    new Refusal(
                        Resource.PLUME + " runs out of state bytes after " + state.length()))
        / 10f;
  }

  /** An ordinary plume. Two differ if their lives or their serial numbers, of 24 bits, do. */
  public static Bytes of(int lifeTenths, int serial) {
    return Bytes.wrap(
        new byte[] {
          0,
          30,
          0,
          (byte) serial,
          (byte) (serial >> 8),
          12,
          (byte) (serial >> 16),
          (byte) lifeTenths,
          40,
          5
        });
  }
}
