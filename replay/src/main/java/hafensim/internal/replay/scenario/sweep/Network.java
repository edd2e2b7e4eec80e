package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.recorder.log.PutOff;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * What the transport can do to a session. Reliable messages come late or in a bunch, but all of
 * them come, once and in order. Only an object's deltas and removals are lost, repeated or
 * reordered.
 */
final class Network extends PutOff {
  /**
   * Between messages that queued up. At one instant, two figures would be a fault of our making.
   */
  static final long SPACING_NANOS = 10_000;

  private final Mishap mishap;
  private final Turns turns;
  private final Random random;
  private final BitSet spare;
  private final Map<Long, Long> heldUntil = new HashMap<>();
  private int index = -1;
  private long lastSent;
  private long lastCame;

  /** Takes the events that it will see, which are in the order of their times. */
  Network(Mishap mishap, List<Event> events, Turns turns, Random random) {
    super(Tie.FIRST);
    this.turns = turns;
    this.mishap = mishap;
    this.random = random;
    this.spare = mishap.kind() == Trouble.LOSS ? spare(events) : new BitSet();
  }

  static boolean unreliable(Input input) {
    return input instanceof Input.ObjectDelta || input instanceof Input.ObjectRemoval;
  }

  /** A resource's arrival and a sprite's end are no messages, but have to keep behind theirs. */
  static boolean carries(Input input) {
    return input.kind().from() == InputKind.From.SERVER;
  }

  @Override
  protected @Nullable Event onTime(Event event) {
    index++;
    return switch (mishap.kind()) {
      case LOSS -> lose(event);
      case REPEAT -> {
        if (hits(event)) {
          putOff(event.nanos() + mishap.lagNanos(), event.input());
        }
        yield event;
      }
      case REORDER -> hits(event) ? at(lagged(event), event) : event;
      case DELAY, BURST -> carries(event.input()) ? queue(event) : event;
      case LOAD, FPS, STALL, RACE -> event;
    };
  }

  private boolean hits(Event event) {
    return unreliable(event.input())
        && mishap.covers(event.nanos())
        && random.nextInt(100) < mishap.amount();
  }

  private long lagged(Event event) {
    return turns.due(event.nanos(), event.nanos() + mishap.lagNanos());
  }

  private @Nullable Event at(long nanos, Event event) {
    if (nanos == event.nanos()) {
      return event;
    }
    putOff(nanos, event.input());
    return null;
  }

  /** Nothing overtakes, and only what was sent at one instant comes at one instant. */
  private @Nullable Event queue(Event event) {
    long sent = event.nanos();
    long due =
        !mishap.covers(sent)
            ? sent
            : mishap.kind() == Trouble.BURST ? turns.due(sent, mishap.toNanos()) : lagged(event);
    lastCame =
        turns.notAfterTheNext(
            sent, Math.max(due, lastCame + Math.min(sent - lastSent, SPACING_NANOS)));
    lastSent = sent;
    return at(lastCame, event);
  }

  /**
   * A server that hears no acknowledgement does not leave a client without an object's state. So a
   * lost delta is gone only if the next makes up for it. Any other is sent again, and the object's
   * newer ones come no sooner, as they would if they carried its news.
   */
  private @Nullable Event lose(Event event) {
    if (!(event.input() instanceof Input.OfObject object)) {
      return event;
    }
    boolean lost = hits(event);
    long due = lost ? lagged(event) : event.nanos();
    return lost && spare.get(index)
        ? null
        : at(heldUntil.merge(object.id(), due, Math::max), event);
  }

  /** The deltas that only step a known object, or that move it and whose next message does too. */
  private static BitSet spare(List<Event> events) {
    BitSet spare = new BitSet();
    Map<Long, Integer> newest = new HashMap<>();
    Map<Long, Integer> candidates = new HashMap<>();
    for (int i = 0; i < events.size(); i++) {
      Input input = events.get(i).input();
      if (input instanceof Input.ObjectRemoval removal) {
        newest.remove(removal.id());
        candidates.remove(removal.id());
      } else if (input instanceof Input.ObjectDelta delta) {
        Integer known = newest.get(delta.id());
        Integer before = candidates.remove(delta.id());
        newest.merge(delta.id(), delta.frame(), Math::max);
        if (known == null || delta.frame() <= known || delta.initFrame() > known) {
          continue;
        }
        if (before != null
            && (isRoutine(events.get(before))
                || (!delta.attributes().isEmpty()
                    && delta.attributes().get(0) instanceof Attribute.Move))) {
          spare.set(before);
        }
        if (delta.attributes().stream()
            .allMatch(
                each -> each instanceof Attribute.Move || each instanceof Attribute.WalkStep)) {
          candidates.put(delta.id(), i);
        }
      }
    }
    return spare;
  }

  private static boolean isRoutine(Event event) {
    return event.input() instanceof Input.ObjectDelta delta && delta.routine();
  }
}
