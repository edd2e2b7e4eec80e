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
 * Applies a network fault to a session. Reliable messages may come late or in a burst, but each
 * arrives once and in order. Only an object's deltas and removals can be lost, repeated or
 * reordered.
 */
final class Network extends PutOff {
  /**
   * Between messages that queued up. At one instant, two clock updates would be a fault of our
   * making.
   */
  static final long SPACING_NANOS = 10_000;

  private final PlantedFault fault;
  private final ActionTimes actionTimes;
  private final Random random;
  private final BitSet spare;
  private final Map<Long, Long> heldUntil = new HashMap<>();
  private int index = -1;
  private long lastSent;
  private long lastCame;

  /** Takes the events that it will see, which are in the order of their times. */
  Network(PlantedFault fault, List<Event> events, ActionTimes actionTimes, Random random) {
    super(Tie.FIRST);
    this.actionTimes = actionTimes;
    this.fault = fault;
    this.random = random;
    this.spare = fault.kind() == FaultKind.LOSS ? spare(events) : new BitSet();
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
    return switch (fault.kind()) {
      case LOSS -> lose(event);
      case REPEAT -> {
        if (hits(event)) {
          putOff(event.nanos() + fault.lagNanos(), event.input());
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
        && fault.covers(event.nanos())
        && random.nextInt(100) < fault.amount();
  }

  private long lagged(Event event) {
    return actionTimes.due(event.nanos(), event.nanos() + fault.lagNanos());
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
        !fault.covers(sent)
            ? sent
            : fault.kind() == FaultKind.BURST
                ? actionTimes.due(sent, fault.toNanos())
                : lagged(event);
    lastCame =
        actionTimes.notAfterTheNext(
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
