package hafensim.internal.sim.session;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The session's resource ids. An id can be used before it has a name, and named before it loads.
 */
public final class Resources {
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<Integer, Resource> loaded = new HashMap<>();
  private final Set<Integer> failed = new HashSet<>();

  public void name(Input.ResourceName name) {
    names.put(name.id(), name);
    loaded.remove(name.id());
    failed.remove(name.id());
  }

  public void arrive(Input.ResourceArrival arrival) {
    Input.ResourceName name = names.get(arrival.id());
    if (name == null) {
      throw new BadInput("resource #" + arrival.id() + " arrives before it has a name");
    }
    if (arrival.failed()) {
      failed.add(arrival.id());
    } else {
      loaded.put(
          arrival.id(), new Resource(name.name(), name.version(), arrival.facts(), arrival.lack()));
    }
  }

  /** Null while whatever needs it has to wait. */
  public @Nullable Resource get(int id) {
    return loaded.get(id);
  }

  /** The client catches a failed load nowhere, so whatever builds from one throws. */
  public void refuseIfFailed(int id) throws Refusal {
    if (failed.contains(id)) {
      throw new Refusal("the resource " + label(id) + " failed to load");
    }
  }

  /** Whether it is named, and no slow load of it is under way. */
  public boolean due(int id) {
    Input.ResourceName name = names.get(id);
    return name != null && (!name.slow() || loaded.containsKey(id) || failed.contains(id));
  }

  public boolean named(int id) {
    return names.containsKey(id);
  }

  /** That of a resource as a list of values has it, which may be a dynamic one. */
  public String label(Value.Scalar id) {
    return id.tag() == Tag.UNIQUE_ID ? WeatherPair.dynamicName(id) : label(id.asInt());
  }

  /** Its name, or {@code #ID} while it has none. */
  public String label(int id) {
    Input.ResourceName name = names.get(id);
    return name == null ? "#" + id : name.name();
  }
}
