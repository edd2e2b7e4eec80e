package hafensim.internal.recorder.resource;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.SameObjectsLog;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A log that adds facts to the resources that lack them, if the finder has those resources. */
public final class WithFacts extends SameObjectsLog {
  private final ResourceFinder finder;
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();

  public WithFacts(Log source, ResourceFinder finder) {
    super(source);
    this.finder = finder;
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    if (event == null) {
      return null;
    }
    if (event.input() instanceof Input.ResourceName name) {
      names.put(name.id(), name);
    } else if (event.input() instanceof Input.ResourceArrival arrival
        && arrival.facts() == null
        && !arrival.failed()) {
      Input.ResourceName name = names.get(arrival.id());
      Input.ResourceArrival found = name == null ? arrival : finder.find(name);
      return found.facts() == null && found.lack().isEmpty() ? event : event.with(found);
    }
    return event;
  }

  @Override
  public void close() {
    super.close();
    finder.close();
  }
}
