package hafensim.internal.recorder.log.privacy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlumeState;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Replaces long state bytes with serial numbers, since they could hold the id of a player's own
 * picture. It decides by length alone, because state can arrive before its resource is named.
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
