package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A resource as {@code given} has it: named and loaded at one instant.
 *
 * @param facts null if they are missing
 */
public record Naming(int id, long nanos, String name, @Nullable ResourceFacts facts) {
  /** By id, in order. Each is timed by its first arrival, and has the last facts told of it. */
  public static Map<Integer, Naming> among(List<Event> events) {
    Map<Integer, String> names = new HashMap<>();
    Map<Integer, Naming> arrived = new LinkedHashMap<>();
    for (Event event : events) {
      if (event.input() instanceof Input.ResourceName name) {
        names.putIfAbsent(name.id(), name.name());
      } else if (event.input() instanceof Input.ResourceArrival arrival
          && names.containsKey(arrival.id())) {
        Naming first = arrived.get(arrival.id());
        arrived.put(
            arrival.id(),
            new Naming(
                arrival.id(),
                first == null ? event.nanos() : first.nanos(),
                requireNonNull(names.get(arrival.id())),
                arrival.facts()));
      }
    }
    return arrived;
  }

  public static boolean concerns(Event event) {
    return event.input() instanceof Input.ResourceName
        || event.input() instanceof Input.ResourceArrival;
  }

  public List<Event> events() {
    return List.of(
        new Event(nanos, new Input.ResourceName(id, name, GivenResources.usualVersion(name))),
        new Event(nanos, new Input.ResourceArrival(id, facts, "")));
  }

  public Naming at(long time) {
    return new Naming(id, time, name, facts);
  }

  public Naming missing() {
    return new Naming(id, nanos, name, null);
  }

  /** As a sprite with nothing special about it. */
  public Naming plain() {
    return new Naming(id, nanos, name, GivenResources.PLAIN);
  }
}
