package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import java.util.function.Consumer;

/** Sees one session's events in order, and gives out what a log may hold in their place. */
public interface EventFilter {
  void pass(Event event, Consumer<Event> kept);

  /** Gives out what it still owes, once the events have ended. */
  default void finish(Consumer<Event> kept) {}

  /** What it has left out so far. */
  default LeftOut leftOut() {
    return LeftOut.NOTHING;
  }

  /** This filter, and then another on what it gives out. */
  default EventFilter then(EventFilter next) {
    EventFilter first = this;
    return new EventFilter() {
      @Override
      public void pass(Event event, Consumer<Event> kept) {
        first.pass(event, between -> next.pass(between, kept));
      }

      @Override
      public void finish(Consumer<Event> kept) {
        first.finish(between -> next.pass(between, kept));
        next.finish(kept);
      }

      @Override
      public LeftOut leftOut() {
        return first.leftOut().plus(next.leftOut());
      }
    };
  }
}
