package hafensim.internal.recorder.log.privacy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlumeState;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts serial numbers only in place of the states that are long enough to hold the id of a player's
 * own picture. It goes by the bytes alone, since they may come before their resource's name.
 */
public final class PictureStandIns extends StateStandIns {
  /** As {@link PlumeState} draws it, with a word or nothing for its string. */
  private static final Pattern PLUME = Pattern.compile("(?s)..[\\w.-]*\0.{7}");

  PictureStandIns() {}

  /** Whether it has room for a picture's id, and is not laid out as a plume's. */
  public static boolean mayHoldPicture(Bytes overlayState) {
    return hasRoomForPicture(overlayState)
        && !PLUME.matcher(new String(overlayState.toArray(), ISO_8859_1)).matches();
  }

  public static boolean hasRoomForPicture(Bytes state) {
    return state.length() >= Long.BYTES;
  }

  /** The allow-list has already taken all but a tree's sway. */
  @Override
  protected @Nullable Bytes customState(@Nullable Bytes state) {
    return state;
  }

  @Override
  protected Attribute.Raw raw(Attribute.Raw raw) {
    return RawAttributes.blanked(raw, PictureStandIns::hasRoomForPicture);
  }

  @Override
  protected Bytes drawableState(Bytes state) {
    return hasRoomForPicture(state) ? numbered(state.unsigned(0), state, state.length()) : state;
  }

  @Override
  protected Bytes overlayState(Bytes state) {
    return mayHoldPicture(state) ? overlayStandIn(state, Long.BYTES) : state;
  }
}
