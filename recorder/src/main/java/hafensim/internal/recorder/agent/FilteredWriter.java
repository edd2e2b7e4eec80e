package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/** Writes only what the {@link PrivacyFilter} passes. */
final class FilteredWriter {
  private final LogWriter out;
  private final PrivacyFilter filter;
  private final Queue<Event> ready = new ArrayDeque<>();

  FilteredWriter(LogWriter out, ObjectState state) {
    this.out = out;
    this.filter = new PrivacyFilter(state);
  }

  void write(Event event) throws IOException {
    filter.pass(event, ready);
    while (!ready.isEmpty()) {
      out.write(ready.remove());
    }
  }
}
