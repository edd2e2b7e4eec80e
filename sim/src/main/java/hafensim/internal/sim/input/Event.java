package hafensim.internal.sim.input;

import org.jspecify.annotations.Nullable;

/**
 * An input, with when and where it took effect.
 *
 * @param nanos the time that it read, from the session's start
 * @param before the phase of the frame under way that it came before; null between frames
 */
public record Event(long nanos, @Nullable Phase before, Input input) {
  /** An input between frames. */
  public Event(long nanos, Input input) {
    this(nanos, null, input);
  }

  /** Another input at the same time and place. */
  public Event with(Input other) {
    return new Event(nanos, before, other);
  }
}
