package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/**
 * What the transport can do to a session. Reliable messages come late or in a bunch, but all of
 * them come, once and in order. Only an object's deltas and removals are lost, repeated or
 * reordered.
 */
final class Network {
  /**
   * Between messages that queued up. At one instant, two figures would be a fault of our making.
   */
  static final long SPACING_NANOS = 10_000;

  private Network() {}

  static boolean unreliable(Input input) {
    return input instanceof Input.ObjectDelta || input instanceof Input.ObjectRemoval;
  }

  /** A resource's arrival and a sprite's end are no messages, but have to keep behind theirs. */
  static boolean carries(Input input) {
    return input.kind().from() == InputKind.From.SERVER;
  }

  /** The events have to be in the order of their times, and come back so. */
  static List<Event> apply(Mishap mishap, List<Event> events, Random random) {
    Predicate<Event> hit =
        event ->
            unreliable(event.input())
                && mishap.covers(event.nanos())
                && random.nextInt(100) < mishap.amount();
    long lag = mishap.lagNanos();
    List<Event> arrived = new ArrayList<>(events.size());
    switch (mishap.kind()) {
      case LOSS -> lose(events, hit, lag, arrived);
      case REPEAT ->
          events.forEach(
              event -> {
                arrived.add(event);
                if (hit.test(event)) {
                  arrived.add(at(event.nanos() + lag, event));
                }
              });
      case REORDER ->
          events.forEach(
              event -> arrived.add(hit.test(event) ? at(event.nanos() + lag, event) : event));
      case DELAY, BURST -> queue(events, mishap, arrived);
      case LOAD, FPS, STALL -> arrived.addAll(events);
    }
    arrived.sort(Comparator.comparingLong(Event::nanos));
    return arrived;
  }

  private static Event at(long nanos, Event event) {
    return nanos == event.nanos() ? event : new Event(nanos, event.input());
  }

  /** Nothing overtakes, and only what was sent at one instant comes at one instant. */
  private static void queue(List<Event> events, Mishap mishap, List<Event> arrived) {
    long lastSent = 0;
    long lastCame = 0;
    for (Event event : events) {
      if (carries(event.input())) {
        long sent = event.nanos();
        long due =
            !mishap.covers(sent)
                ? sent
                : mishap.kind() == Trouble.BURST ? mishap.toNanos() : sent + mishap.lagNanos();
        lastCame = Math.max(due, lastCame + Math.min(sent - lastSent, SPACING_NANOS));
        lastSent = sent;
        arrived.add(at(lastCame, event));
      } else {
        arrived.add(event);
      }
    }
  }

  /**
   * A server that hears no acknowledgement does not leave a client without an object's state. So a
   * lost delta is gone only if the next makes up for it. Any other is sent again, and the object's
   * newer ones come no sooner, as they would if they carried its news.
   */
  private static void lose(
      List<Event> events, Predicate<Event> hit, long lag, List<Event> arrived) {
    BitSet spare = spare(events);
    Map<Long, Long> heldUntil = new HashMap<>();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      boolean lost = hit.test(event);
      if (!(event.input() instanceof Input.OfObject object)) {
        arrived.add(event);
      } else if (!lost || !spare.get(i)) {
        arrived.add(
            at(heldUntil.merge(object.id(), event.nanos() + (lost ? lag : 0), Math::max), event));
      }
    }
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
