package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.scenario.Load;
import hafensim.internal.replay.scenario.WithLoads;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What a cold cache does to a session: the names come on time, and the resources later. */
final class SlowLoads {
  private SlowLoads() {}

  /** The events have to be in the order of their times, and come back so. */
  static List<Event> apply(Mishap mishap, List<Event> events) {
    Map<String, Load> loads = new HashMap<>();
    for (Event event : events) {
      if (event.input() instanceof Input.ResourceName name) {
        // Only the first naming starts a load.
        loads.putIfAbsent(
            name.name(),
            mishap.covers(event.nanos()) ? new Load(mishap.lagNanos(), false) : Load.USUAL);
      }
    }
    loads.values().removeIf(Load.USUAL::equals);
    try (Log log = new WithLoads(new ListLog(events, Long.MAX_VALUE), loads)) {
      return Stream.generate(log::next).takeWhile(Objects::nonNull).toList();
    }
  }
}
