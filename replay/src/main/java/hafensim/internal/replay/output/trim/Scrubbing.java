package hafensim.internal.replay.output.trim;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.Rewrite;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Replaces positions and state bytes with serial numbers, so that equal values stay equal and
 * different ones stay different. It keeps a crop's stage, a plume's life and an object's angle,
 * since rules read them. It shifts all moving objects by one offset, which keeps the distances
 * between them. Grids lose their tilesets and their true counts.
 */
public final class Scrubbing extends Rewrite {
  private static final int STEPS_A_TILE = 1024;
  private static final int FIRST_MOVER = -100 * STEPS_A_TILE;

  private final Set<Bytes> stageStates;
  private final Set<Bytes> plumeStates;
  private final Map<Long, Integer> places = new HashMap<>();
  private final Map<Bytes, Integer> states = new HashMap<>();

  private final Survey survey;
  private @Nullable Position origin;

  public static Edit of(Survey survey) {
    Scrubbing serials = new Scrubbing(survey);
    return PrivacyFilter.forScrubbedMap()
        .then(
            new Edit() {
              @Override
              public Header begin(Header header) {
                return header.asScrubbed();
              }

              @Override
              public void pass(Event event, Consumer<Event> out) {
                out.accept(event.with(serials.apply(event.input())));
              }
            });
  }

  private Scrubbing(Survey survey) {
    this.survey = survey;
    this.stageStates = survey.stageStates();
    this.plumeStates = survey.plumeStates();
  }

  @Override
  protected Position position(long gob, Position position) {
    if (survey.hasPartInMovement(gob)) {
      origin = origin == null ? position : origin;
      return new Position(
          position.x() - origin.x() + FIRST_MOVER, position.y() - origin.y() + FIRST_MOVER);
    }
    int serial = serial(places, ((long) position.x() << 32) | Integer.toUnsignedLong(position.y()));
    return new Position(serial % 1000 * STEPS_A_TILE, serial / 1000 * STEPS_A_TILE);
  }

  @Override
  protected Bytes drawableState(Bytes state) {
    return standIn(state);
  }

  @Override
  protected Bytes overlayState(Bytes state) {
    OptionalInt life = plumeStates.contains(state) ? PlumeState.life(state) : OptionalInt.empty();
    return life.isPresent()
        ? PlumeState.of(life.getAsInt(), serial(states, state))
        : standIn(state);
  }

  @Override
  protected @Nullable Bytes customState(@Nullable Bytes state) {
    return null;
  }

  @Override
  protected Attribute.Raw raw(Attribute.Raw raw) {
    return RawAttributes.blanked(raw, state -> true);
  }

  private Bytes standIn(Bytes state) {
    if (state.length() == 0) {
      return state;
    }
    int stage = stageStates.contains(state) ? state.unsigned(0) : 0;
    return Bytes.wrap(
        ByteBuffer.allocate(5).put((byte) stage).putInt(serial(states, state)).array());
  }

  private static <T> int serial(Map<T, Integer> serials, T value) {
    return serials.computeIfAbsent(value, key -> serials.size());
  }
}
