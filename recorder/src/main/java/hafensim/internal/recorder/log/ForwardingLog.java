package hafensim.internal.recorder.log;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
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
