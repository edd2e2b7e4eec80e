package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A log in which some resources are slow to load, or fail to. A client loads a name once, from when
 * it is first told of it, so all ids of one name share one load.
 */
public final class WithLoads extends ForwardingLog {
  private record Started(Load load, long endNanos) {}

  private final Map<String, Load> loads;
  private final Map<String, Started> byName = new HashMap<>();
  private final Map<Integer, Started> byId = new HashMap<>();

  /** The arrivals that have been put off, soonest first. */
  private final List<Event> late = new ArrayList<>();

  private @Nullable Event ahead;
  private boolean exhausted;

  /** Takes the loads by their resources' names. */
  public WithLoads(Log source, Map<String, Load> loads) {
    super(source);
    this.loads = loads;
  }

  @Override
  public @Nullable Event next() {
    while (ahead == null && !exhausted) {
      Event event = super.next();
      exhausted = event == null;
      ahead = event == null ? null : change(event);
    }
    Event event = ahead;
    // Nothing is put inside a recorded frame.
    if (!late.isEmpty()
        && (event == null || event.before() == null)
        && late.get(0).nanos() <= (event == null ? ending().nanos() : event.nanos())) {
      return late.remove(0);
    }
    ahead = null;
    return event;
  }

  /** Null if it will come later. */
  private @Nullable Event change(Event event) {
    if (event.input() instanceof Input.ResourceName name) {
      return new Event(event.nanos(), event.before(), start(name, event.nanos()));
    }
    if (event.input() instanceof Input.ResourceArrival arrival) {
      Started started = byId.get(arrival.id());
      return started == null ? event : end(started, arrival, event);
    }
    return event;
  }

  private Input start(Input.ResourceName name, long nanos) {
    Load load = loads.get(name.name());
    if (load == null) {
      byId.remove(name.id());
      return name;
    }
    byId.put(
        name.id(), byName.computeIfAbsent(name.name(), key -> new Started(load, load.end(nanos))));
    return new Input.ResourceName(
        name.id(), name.name(), name.version(), name.slow() || load.slow() || load.fails());
  }

  private @Nullable Event end(Started started, Input.ResourceArrival arrival, Event event) {
    Input outcome = started.load().fails() ? Input.ResourceArrival.failure(arrival.id()) : arrival;
    if (started.endNanos() <= event.nanos()) {
      return new Event(event.nanos(), event.before(), outcome);
    }
    late.add(new Event(started.endNanos(), outcome));
    late.sort(Comparator.comparingLong(Event::nanos));
    return null;
  }
}
