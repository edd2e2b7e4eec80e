package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.input.Event;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A log in which each event is replaced by any number of events. */
final class EditedLog extends ForwardingLog {
  /** It sees the events in order, and may remember them. */
  interface Edit {
    void pass(Event event, Consumer<Event> out);

    /** Adds what comes after the last event. It is called until it adds nothing. */
    default void finish(Consumer<Event> out) {}
  }

  private final Edit edit;
  private final Queue<Event> ready = new ArrayDeque<>();
  private final Consumer<Event> out = ready::add;

  private EditedLog(Log source, Edit edit) {
    super(source);
    this.edit = edit;
  }

  /** Each replay gets a fresh edit. */
  static Source of(Source source, Supplier<Edit> edits) {
    return new Source(
        () -> new EditedLog(source.open(), edits.get()),
        source.conditions(),
        source.files(),
        source.resources(),
        source.client());
  }

  @Override
  public @Nullable Event next() {
    while (ready.isEmpty()) {
      Event event = super.next();
      if (event == null) {
        edit.finish(out);
        return ready.poll();
      }
      edit.pass(event, out);
    }
    return ready.remove();
  }
}
