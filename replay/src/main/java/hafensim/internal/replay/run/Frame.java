package hafensim.internal.replay.run;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.View;
import java.util.List;

/**
 * A frame that has just ended. Its list and its view change when the next one runs.
 *
 * @param number counting those that ran, from 1
 * @param inputs all that took effect since the frame before
 */
public record Frame(long number, long nanos, List<Event> inputs, View view) {
  public Datum read(Field field) {
    return view.read(field);
  }
}
