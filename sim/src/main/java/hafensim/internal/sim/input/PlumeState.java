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
  /** The fade and the colour, where a serial number has them. */
  private static final int PALE_AND_FADING = 0x14eeec;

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

  /**
   * One that was made by {@link #of} has no colour to speak of and no fade, so this makes it grey.
   * Those that differed still do, and any other stays as it is.
   */
  public static Bytes visible(Bytes state) {
    OptionalInt life = life(state);
    if (life.isEmpty()) {
      return state;
    }
    int serial = state.unsigned(3) | state.unsigned(4) << 8;
    return state.equals(of(life.getAsInt(), serial))
        ? of(life.getAsInt(), serial ^ PALE_AND_FADING)
        : state;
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
