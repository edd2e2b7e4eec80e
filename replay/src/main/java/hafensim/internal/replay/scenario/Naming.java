package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A resource with its id, its name and the time of its naming, as {@code given} writes it.
 *
 * @param nanos when it is named, which is when it loads unless that is slow
 * @param facts null if they are missing
 */
public record Naming(int id, long nanos, String name, @Nullable ResourceFacts facts, Load load) {
  /**
   * By id, in order. Each has the last facts told of it. One with a usual load is timed by its
   * first arrival.
   */
  public static Map<Integer, Naming> among(List<Event> events) {
    Map<Integer, String> names = new HashMap<>();
    Map<Integer, Naming> all = new LinkedHashMap<>();
    for (Event event : events) {
      if (event.input() instanceof Input.ResourceName name) {
        if (names.putIfAbsent(name.id(), name.name()) == null && name.slow()) {
          Load endless = new Load(Load.NEVER, false);
          all.put(name.id(), new Naming(name.id(), event.nanos(), name.name(), null, endless));
        }
      } else if (event.input() instanceof Input.ResourceArrival arrival
          && names.containsKey(arrival.id())) {
        String name = requireNonNull(names.get(arrival.id()));
        Naming first =
            all.getOrDefault(
                arrival.id(), new Naming(arrival.id(), event.nanos(), name, null, Load.USUAL));
        all.put(arrival.id(), first.arrived(arrival, event.nanos()));
      }
    }
    return all;
  }

  private Naming arrived(Input.ResourceArrival arrival, long time) {
    long took = load.nanos() == Load.NEVER ? time - nanos : load.nanos();
    return new Naming(id, nanos, name, arrival.facts(), new Load(took, arrival.failed()));
  }

  public static boolean concerns(Event event) {
    return event.input() instanceof Input.ResourceName
        || event.input() instanceof Input.ResourceArrival;
  }

  /** Whether it names one of those resources, or is its arrival. */
  public static boolean concerns(Event event, Set<Integer> ids) {
    return (event.input() instanceof Input.ResourceName name && ids.contains(name.id()))
        || (event.input() instanceof Input.ResourceArrival arrival && ids.contains(arrival.id()));
  }

  public List<Event> events() {
    int version = GivenResources.usualVersion(name);
    Event naming =
        new Event(nanos, new Input.ResourceName(id, name, version, !load.equals(Load.USUAL)));
    Input arrival =
        load.fails() ? Input.ResourceArrival.failure(id) : new Input.ResourceArrival(id, facts, "");
    return load.nanos() == Load.NEVER
        ? List.of(naming)
        : List.of(naming, new Event(load.end(nanos), arrival));
  }

  public Naming at(long time) {
    return new Naming(id, time, name, facts, load);
  }

  public Naming with(Load other) {
    return new Naming(id, nanos, name, facts, other);
  }

  public Naming missing() {
    return new Naming(id, nanos, name, null, load);
  }

  /** As a sprite with nothing special about it. */
  public Naming plain() {
    return new Naming(id, nanos, name, GivenFacts.PLAIN, load);
  }

  /**
   * No object waits for a pose's resources, so a live log does not say when they loaded. They are
   * taken to load at once, since {@code given} cannot name one that never does.
   */
  public static List<Event> withPosesLoaded(List<Event> events) {
    Set<Integer> untold = new HashSet<>();
    for (Event event : events) {
      if (event.input() instanceof Input.ObjectDelta delta) {
        delta.attributes().stream()
            .filter(Attribute.Raw.class::isInstance)
            .forEach(raw -> untold.addAll(((Attribute.Raw) raw).resources()));
      }
    }
    untold.removeAll(among(events).keySet());
    return events.stream()
        .flatMap(
            event ->
                event.input() instanceof Input.ResourceName name && untold.contains(name.id())
                    ? Stream.of(
                        event,
                        new Event(event.nanos(), new Input.ResourceArrival(name.id(), null, "")))
                    : Stream.of(event))
        .toList();
  }
}
