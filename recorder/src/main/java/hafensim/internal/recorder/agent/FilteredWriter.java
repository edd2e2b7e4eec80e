package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/** Writes only what the {@link PrivacyFilter} passes. */
final class FilteredWriter {
  private final LogWriter out;
  private final Edit filter;
  private final LeftOut.Tally undecoded = new LeftOut.Tally();
  private final Queue<Event> ready = new ArrayDeque<>();

  FilteredWriter(LogWriter out, ObjectState state) {
    this.out = out;
    this.filter = PrivacyFilter.forLog(state);
  }

  /** What decoding and the filter have dropped from the events so far. */
  LeftOut leftOut() {
    return undecoded.total().plus(filter.leftOut());
  }

  void write(Event event) throws IOException {
    undecoded.addRestOf(event.input());
    filter.pass(event, ready::add);
    while (!ready.isEmpty()) {
      out.write(ready.remove());
    }
  }
}
