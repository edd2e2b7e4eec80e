package hafensim.internal.replay.output.trim;

import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import org.jspecify.annotations.Nullable;

/** A log without the resources that nothing in it uses. */
public final class UsedResources extends ForwardingLog {
  private final Survey survey;

  public UsedResources(Log source, Survey survey) {
    super(source);
    this.survey = survey;
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    while (event != null && unused(event.input())) {
      event = super.next();
    }
    return event;
  }

  private boolean unused(Input input) {
    return (input instanceof Input.ResourceName name && !survey.uses(name.id()))
        || (input instanceof Input.ResourceArrival arrival && !survey.uses(arrival.id()));
  }
}
