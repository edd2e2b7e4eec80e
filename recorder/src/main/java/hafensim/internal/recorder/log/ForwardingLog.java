package hafensim.internal.recorder.log;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A log that passes each call on to another log, unless a subclass overrides it. */
public abstract class ForwardingLog implements Log {
  private final Log source;

  protected ForwardingLog(Log source) {
    this.source = source;
  }

  @Override
  public Header header() {
    return source.header();
  }

  @Override
  public @Nullable Event next() {
    return source.next();
  }

  /** A log that edits another may count its events, so only one that does not says yes. */
  protected boolean leavesObjectsAlone() {
    return false;
  }

  @Override
  public void needsOnly(LongPredicate objects) {
    if (leavesObjectsAlone()) {
      source.needsOnly(objects);
    }
  }

  @Override
  public boolean isHandWritten(Input input) {
    return source.isHandWritten(input);
  }

  @Override
  public Ending ending() {
    return source.ending();
  }

  @Override
  public void close() {
    source.close();
  }
}
