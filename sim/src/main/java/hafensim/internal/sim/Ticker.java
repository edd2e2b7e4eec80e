package hafensim.internal.sim;

import hafensim.internal.sim.input.Event;
import java.util.List;

/**
 * Takes a session's inputs and frames. Either method throws {@link ClientCrash} where the client
 * crashes.
 */
public interface Ticker {
  /** Takes an input between frames. */
  void apply(Event event);

  /**
   * Runs one frame.
   *
   * @param nanos the time that the frame read
   * @param inside the inputs that took effect during it, in order
   */
  void frame(long nanos, List<Event> inside);
}
