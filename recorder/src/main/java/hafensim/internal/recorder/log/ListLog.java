package hafensim.internal.recorder.log;

import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A log that is held in memory. */
public final class ListLog implements Log {
  private final Header header;
  private final Iterator<Event> events;
  private final long endNanos;

  /** Makes a log that has only the server's messages. */
  public ListLog(List<Event> events, long endNanos) {
    this(Header.messagesOnly(), events, endNanos);
  }

  public ListLog(Header header, List<Event> events, long endNanos) {
    this.header = header;
    this.events = events.iterator();
    this.endNanos = endNanos;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Event next() {
    return events.hasNext() ? events.next() : null;
  }

  @Override
  public Ending ending() {
    return new Ending(endNanos, true, LeftOut.NOTHING, List.of());
  }

  @Override
  public void close() {}
}
