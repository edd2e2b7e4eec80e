package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.EventFilter;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/** Writes only what the {@link PrivacyFilter} passes. */
final class FilteredWriter {
  private final LogWriter out;
  private final EventFilter filter;
  private final Queue<Event> ready = new ArrayDeque<>();

  FilteredWriter(LogWriter out, ObjectState state) {
    this.out = out;
    this.filter = PrivacyFilter.forLog(state);
  }

  void write(Event event) throws IOException {
    filter.pass(event, ready::add);
    while (!ready.isEmpty()) {
      out.write(ready.remove());
    }
  }
}
