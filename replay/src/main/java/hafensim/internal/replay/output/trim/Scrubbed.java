package hafensim.internal.replay.output.trim;

import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlumeState;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A log whose positions and state bytes are serial numbers. What was equal still is, and what was
 * not is not. A crop's stage, a plume's life and an object's angle stay, since rules read them.
 */
public final class Scrubbed extends ForwardingLog {
  private static final int STEPS_A_TILE = 1024;

  private final Set<Bytes> stageStates;
  private final Set<Bytes> plumeStates;
  private final Map<Long, Integer> places = new HashMap<>();
  private final Map<Bytes, Integer> states = new HashMap<>();

  public Scrubbed(Log source, Survey survey) {
    super(source);
    this.stageStates = survey.stageStates();
    this.plumeStates = survey.plumeStates();
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    if (event == null || !(event.input() instanceof Input.ObjectDelta delta)) {
      return event;
    }
    List<Attribute> attributes = delta.attributes().stream().map(this::scrub).toList();
    return new Event(event.nanos(), event.before(), delta.with(attributes));
  }

  private Attribute scrub(Attribute attribute) {
    if (attribute instanceof Attribute.Move move) {
      int serial = serial(places, ((long) move.x() << 32) | Integer.toUnsignedLong(move.y()));
      return new Attribute.Move(
          serial % 1000 * STEPS_A_TILE, serial / 1000 * STEPS_A_TILE, move.angle());
    } else if (attribute instanceof Attribute.Drawable drawable) {
      return new Attribute.Drawable(drawable.resource(), standIn(drawable.state()));
    } else if (attribute instanceof Attribute.OverlaySet set) {
      OptionalInt life =
          plumeStates.contains(set.state()) ? PlumeState.life(set.state()) : OptionalInt.empty();
      Bytes state =
          life.isPresent()
              ? PlumeState.of(life.getAsInt(), serial(states, set.state()))
              : standIn(set.state());
      return new Attribute.OverlaySet(set.overlay(), set.persistent(), set.resource(), state);
    } else if (attribute instanceof Attribute.Custom custom) {
      return new Attribute.Custom(custom.resource(), null);
    }
    return attribute;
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
