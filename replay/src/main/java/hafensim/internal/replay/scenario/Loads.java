package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.PutOff;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes some resources slow to load, or fail to. A client loads a name once, from when it is first
 * told of it, so all ids of one name share one load.
 */
public final class Loads extends PutOff {
  private record Started(Load load, long endNanos) {}

  private final BiFunction<String, Long, Load> loads;
  private final Map<String, Started> byName = new HashMap<>();
  private final Map<Integer, Started> byId = new HashMap<>();

  /** Takes how a load goes, by the resource's name and the time at which it is first named. */
  public Loads(BiFunction<String, Long, Load> loads) {
    super(Tie.FIRST);
    this.loads = loads;
  }

  @Override
  protected @Nullable Event onTime(Event event) {
    if (event.input() instanceof Input.ResourceName name) {
      return event.with(start(name, event.nanos()));
    }
    if (event.input() instanceof Input.ResourceArrival arrival) {
      Started started = byId.get(arrival.id());
      return started == null || started.load().equals(Load.USUAL)
          ? event
          : end(started, arrival, event);
    }
    return event;
  }

  private Input start(Input.ResourceName name, long nanos) {
    Load load = loads.apply(name.name(), nanos);
    Started started =
        byName.computeIfAbsent(name.name(), key -> new Started(load, load.end(nanos)));
    byId.put(name.id(), started);
    return new Input.ResourceName(
        name.id(), name.name(), name.version(), name.slow() || !started.load().equals(Load.USUAL));
  }

  private @Nullable Event end(Started started, Input.ResourceArrival arrival, Event event) {
    Input outcome = started.load().fails() ? Input.ResourceArrival.failure(arrival.id()) : arrival;
    if (started.endNanos() <= event.nanos()) {
      return event.with(outcome);
    }
    putOff(started.endNanos(), outcome);
    return null;
  }
}
