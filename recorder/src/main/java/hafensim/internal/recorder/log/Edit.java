package hafensim.internal.recorder.log;

import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A change to a session. It sees the events in order, and gives out any number in place of each. It
 * may remember what it has seen, so each reading of a session needs a new one.
 */
public interface Edit {
  /** Comes before the first event, and gives the edited session's header. */
  default Header begin(Header header) {
    return header;
  }

  void pass(Event event, Consumer<Event> out);

  /** Gives out the events that it still holds, and then gives the edited session's ending. */
  default Ending finish(Ending ending, Consumer<Event> out) {
    return ending;
  }

  /** What it has left out so far for privacy's sake. */
  default LeftOut leftOut() {
    return LeftOut.NOTHING;
  }

  /** Edits the log as it is read. Closing the result closes the source. */
  default Log on(Log source) {
    return new EditedLog(source, this);
  }

  static Edit keeping(Predicate<Event> kept) {
    return (event, out) -> {
      if (kept.test(event)) {
        out.accept(event);
      }
    };
  }

  /** Each input keeps its time, and its place in a frame. */
  static Edit changing(UnaryOperator<Input> change) {
    return (event, out) -> out.accept(event.with(change.apply(event.input())));
  }

  /** This edit, and then another on what it gives out. */
  default Edit then(Edit next) {
    Edit first = this;
    return new Edit() {
      @Override
      public Header begin(Header header) {
        return next.begin(first.begin(header));
      }

      @Override
      public void pass(Event event, Consumer<Event> out) {
        first.pass(event, between -> next.pass(between, out));
      }

      @Override
      public Ending finish(Ending ending, Consumer<Event> out) {
        return next.finish(first.finish(ending, between -> next.pass(between, out)), out);
      }

      @Override
      public LeftOut leftOut() {
        return first.leftOut().plus(next.leftOut());
      }
    };
  }
}
