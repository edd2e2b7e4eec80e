package hafensim.internal.recorder.log;

import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Ends a session at a time. A recorded frame that is kept keeps all that happened inside it. */
public final class Until implements Edit {
  private final long untilNanos;
  private final UnaryOperator<Ending> ending;
  private boolean past;

  /** A session that is shorter stays as it is. */
  public Until(long untilNanos) {
    this(untilNanos, whole -> untilNanos >= whole.nanos() ? whole : cut(whole, untilNanos));
  }

  /** Takes what becomes of the whole session's ending. */
  public Until(long untilNanos, UnaryOperator<Ending> ending) {
    this.untilNanos = untilNanos;
    this.ending = ending;
  }

  private static Ending cut(Ending whole, long nanos) {
    return new Ending(
        nanos,
        false,
        // The counts are of the whole session.
        whole.leftOut().equals(LeftOut.NOTHING) ? LeftOut.NOTHING : LeftOut.UNCOUNTED,
        whole.losses().stream().filter(loss -> loss.kind() == Gap.Kind.PART).toList());
  }

  @Override
  public void pass(Event event, Consumer<Event> out) {
    past |= event.before() == null && event.nanos() > untilNanos;
    if (!past) {
      out.accept(event);
    }
  }

  @Override
  public Ending finish(Ending whole, Consumer<Event> out) {
    return ending.apply(whole);
  }
}
