package hafensim.internal.recorder.log;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.Event;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A log that is read through an {@link Edit}. */
final class EditedLog extends ForwardingLog {
  private final Edit edit;
  private final Header header;
  private final Queue<Event> ready = new ArrayDeque<>();
  private final Consumer<Event> out = ready::add;
  private @Nullable Ending ending;

  EditedLog(Log source, Edit edit) {
    super(source);
    this.edit = edit;
    this.header = edit.begin(source.header());
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Event next() {
    while (ready.isEmpty() && ending == null) {
      Event event = super.next();
      if (event == null) {
        ending = edit.finish(super.ending(), out);
      } else {
        edit.pass(event, out);
      }
    }
    return ready.poll();
  }

  @Override
  public Ending ending() {
    Ending all = requireNonNull(ending, "the log has not been read to its end");
    return new Ending(all.nanos(), all.closed(), all.leftOut().plus(edit.leftOut()), all.losses());
  }
}
