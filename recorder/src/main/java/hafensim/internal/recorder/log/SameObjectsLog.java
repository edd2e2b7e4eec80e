package hafensim.internal.recorder.log;

import java.util.function.LongPredicate;

/**
 * A log that passes objects' events on as they are, so its source may leave out those that nobody
 * needs. A log that edits them may count them, and so needs them all.
 */
public abstract class SameObjectsLog extends ForwardingLog {
  private final Log source;

  protected SameObjectsLog(Log source) {
    super(source);
    this.source = source;
  }

  @Override
  public void needsOnly(LongPredicate objects) {
    source.needsOnly(objects);
  }
}
