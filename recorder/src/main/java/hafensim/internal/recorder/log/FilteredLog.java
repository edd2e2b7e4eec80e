package hafensim.internal.recorder.log;

import hafensim.internal.recorder.log.privacy.EventFilter;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.sim.input.Event;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A log with only what one of {@link PrivacyFilter}'s filters passes. */
public final class FilteredLog extends ForwardingLog {
  private final EventFilter filter;
  private final Queue<Event> ready = new ArrayDeque<>();
  private final Consumer<Event> kept = ready::add;

  public FilteredLog(Log source, EventFilter filter) {
    super(source);
    this.filter = filter;
  }

  /** What may be written of a log, or shown of a recording, where the user has not chosen. */
  public static Log shareable(Log source) {
    return new FilteredLog(source, PrivacyFilter.forLog(ObjectState.SHORT_ONLY));
  }

  @Override
  public @Nullable Event next() {
    while (ready.isEmpty()) {
      Event event = super.next();
      if (event == null) {
        filter.finish(kept);
        break;
      }
      filter.pass(event, kept);
    }
    return ready.poll();
  }

  @Override
  public Ending ending() {
    Ending all = super.ending();
    return new Ending(
        all.nanos(), all.closed(), all.leftOut().plus(filter.leftOut()), all.losses());
  }
}
