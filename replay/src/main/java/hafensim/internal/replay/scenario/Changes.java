package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.PutOff;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies a scenario's {@code drop} and {@code delay}. If several items match a message, the first
 * one applies.
 */
final class Changes extends PutOff {
  /**
   * Drops or delays some messages.
   *
   * @param byNanos null to drop them
   */
  record Change(
      Place place, BiPredicate<Input, WidgetTree> picks, Window window, @Nullable Long byNanos) {}

  private final List<Change> changes;
  private final List<Change> unused;
  private final WidgetTree widgets = new WidgetTree();
  private @Nullable Event lastOnTime;

  Changes(List<Change> changes) {
    super(Tie.LAST);
    this.changes = changes;
    this.unused = new ArrayList<>(changes);
  }

  @Override
  protected @Nullable Event onTime(Event event) {
    widgets.see(event.input());
    for (Change change : changes) {
      if (change.window().contains(event.nanos()) && change.picks().test(event.input(), widgets)) {
        unused.remove(change);
        if (change.byNanos() != null) {
          putOff(event.nanos() + change.byNanos(), event.input());
        }
        return null;
      }
    }
    lastOnTime = event;
    return event;
  }

  /** Whether the event that has just been read through it was delayed. */
  boolean delayed(Event event) {
    return !event.equals(lastOnTime);
  }

  @Override
  public Ending finish(Ending ending, Consumer<Event> out) {
    if (!unused.isEmpty()) {
      throw unused
          .get(0)
          .place()
          .error("this matches no message of the log; `hafensim cat` lists them");
    }
    return super.finish(ending, out);
  }
}
