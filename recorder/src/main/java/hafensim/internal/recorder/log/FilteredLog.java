package hafensim.internal.recorder.log;

import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.sim.input.Event;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A log with only what the {@link PrivacyFilter} passes. */
public final class FilteredLog extends ForwardingLog {
  private final PrivacyFilter filter;
  private final Queue<Event> ready = new ArrayDeque<>();

  public FilteredLog(Log source, ObjectState state) {
    super(source);
    this.filter = new PrivacyFilter(state);
  }

  @Override
  public @Nullable Event next() {
    while (ready.isEmpty()) {
      Event event = super.next();
      if (event == null) {
        return null;
      }
      filter.pass(event, ready);
    }
    return ready.poll();
  }

  @Override
  public Ending ending() {
    Ending all = super.ending();
    return new Ending(all.nanos(), all.closed(), all.leftOut() + filter.namesHeld(), all.losses());
  }
}
