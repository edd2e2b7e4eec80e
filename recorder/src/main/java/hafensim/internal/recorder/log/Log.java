package hafensim.internal.recorder.log;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A session's events, read once and in order. Any method may throw {@link BadInput}. */
public interface Log extends AutoCloseable {
  Header header();

  /** Null after the last. */
  @Nullable Event next();

  /** Lets it leave out the events of other objects than these, where that saves work. */
  default void needsOnly(LongPredicate objects) {}

  /** Whether a scenario's author wrote an input that it has given, and that no log can hold. */
  default boolean isHandWritten(Input input) {
    return false;
  }

  /** Reads the events that are left, so that the ending is known. */
  default void skipToEnd() {
    Event event = next();
    while (event != null) {
      event = next();
    }
  }

  /** Known only once {@link #next} has given null. */
  Ending ending();

  @Override
  void close();
}
