package hafensim.internal.recorder.log;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An edit that delays some inputs, and passes each on at its new time. It never places an input
 * inside a recorded frame, and it drops one whose new time is after the end.
 */
public abstract class PutOff implements Edit {
  /** Where a late input goes among those that are on time at its instant. */
  protected enum Tie {
    FIRST,
    LAST
  }

  private record Held(long nanos, long order, Input input) {}

  private final Queue<Held> held =
      new PriorityQueue<>(Comparator.comparingLong(Held::nanos).thenComparingLong(Held::order));
  private final Tie tie;
  private long order;

  protected PutOff(Tie tie) {
    this.tie = tie;
  }

  /** Gives what comes on time in that event's place, or null if nothing does. */
  protected abstract @Nullable Event onTime(Event event);

  /** Those that are put off to one instant keep their order. */
  protected final void putOff(long nanos, Input input) {
    held.add(new Held(nanos, order++, input));
  }

  @Override
  public final void pass(Event event, Consumer<Event> out) {
    Event now = onTime(event);
    if (now != null) {
      if (now.before() == null) {
        release(tie == Tie.FIRST ? now.nanos() : now.nanos() - 1, out);
      }
      out.accept(now);
    }
  }

  @Override
  public Ending finish(Ending ending, Consumer<Event> out) {
    release(ending.nanos(), out);
    return ending;
  }

  private void release(long lastNanos, Consumer<Event> out) {
    while (!held.isEmpty() && held.element().nanos() <= lastNanos) {
      Held late = held.remove();
      out.accept(new Event(late.nanos(), late.input()));
    }
  }
}
