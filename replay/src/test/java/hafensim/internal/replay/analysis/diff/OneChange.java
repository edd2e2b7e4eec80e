package hafensim.internal.replay.analysis.diff;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Changes one input of a session: it drops it, delays it, or changes one value inside it. */
final class OneChange {
  private final Random random;

  OneChange(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  List<Event> of(List<Event> events) {
    List<Event> changed = new ArrayList<>(events);
    // Most inputs are deltas, so half of the time each kind has an equal chance.
    List<InputKind> kinds = events.stream().map(event -> event.input().kind()).distinct().toList();
    InputKind kind = random.nextBoolean() ? InputKind.DELTA : pick(kinds);
    Event old = pick(events.stream().filter(event -> event.input().kind() == kind).toList());
    int index = changed.indexOf(old);
    if (kind == InputKind.RESOURCE_NAME) {
      // Its arrival comes next, and may not come before it.
      delay(changed, index + 1);
    }
    switch (kind == InputKind.RESOURCE_NAME
        ? 1
        : random.nextInt(kind == InputKind.RESOURCE_ARRIVAL ? 2 : 5)) {
      case 0 -> changed.remove(index);
      case 1 -> delay(changed, index);
      default -> changed.set(index, new Event(old.nanos(), (Input) other(old.input())));
    }
    changed.sort(Comparator.comparingLong(Event::nanos));
    return changed;
  }

  private static void delay(List<Event> events, int index) {
    Event old = events.get(index);
    events.set(index, new Event(old.nanos() + Times.SECOND / 2, old.input()));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A value that it cannot change comes back as it was. */
  private Object other(Object value) {
    if (value instanceof Integer number) {
      return number + 1;
    } else if (value instanceof Long number) {
      return number - 1;
    } else if (value instanceof Double number) {
      return number + 0.25;
    } else if (value instanceof Boolean flag) {
      return !flag;
    } else if (value instanceof String text) {
      return text + "x";
    } else if (value instanceof List<?> list && !list.isEmpty()) {
      List<Object> items = new ArrayList<>(list);
      int index = random.nextInt(items.size());
      items.set(index, other(items.get(index)));
      return items;
    }
    return value instanceof Record whole ? otherRecord(whole) : value;
  }

  private Object otherRecord(Record whole) {
    RecordComponent[] parts = whole.getClass().getRecordComponents();
    Object[] values = new Object[parts.length];
    try {
      for (int i = 0; i < parts.length; i++) {
        values[i] = parts[i].getAccessor().invoke(whole);
      }
      // A delta's last part is its attributes, which are most of what it can say.
      int index =
          whole instanceof Input.ObjectDelta && random.nextInt(4) > 0
              ? parts.length - 1
              : random.nextInt(parts.length);
      values[index] = other(values[index]);
      return whole
          .getClass()
          .getConstructor(Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
          .newInstance(values);
    } catch (ReflectiveOperationException refused) {
      return whole;
    }
  }
}
