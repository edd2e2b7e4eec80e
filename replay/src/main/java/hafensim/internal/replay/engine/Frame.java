package hafensim.internal.replay.engine;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.View;
import java.util.List;

/**
 * A frame that has just ended. Its list and its view change when the next one is asked for.
 *
 * @param number counting those that ran, from 1
 * @param nextNanos the time of the next frame, or {@link #UNKNOWN} if there may be none
 * @param inputs what took effect since the frame before; a very long run of deltas is left out
 * @param player the id of the player's object, or {@link Input.Player#NONE}
 */
public record Frame(
    long number, long nanos, long nextNanos, List<Event> inputs, View view, long player) {
  public static final long UNKNOWN = Long.MAX_VALUE;

  /** A time that no frame is after. */
  public static final long END = UNKNOWN - 1;

  /** Reads a time, or {@code end}. */
  public static long parseTime(String text) {
    return text.equalsIgnoreCase("end") ? END : Times.parse(text);
  }

  /** For prose: {@code frame 3, at 50ms}. */
  public String where() {
    return "frame " + number + ", at " + Times.format(nanos);
  }

  public Datum read(Field field) {
    return field instanceof CellField cell
        ? cell.key().read(view, player, cell.column())
        : view.read(field);
  }

  /** The same frame, with a list and a view that may last longer. */
  public Frame with(List<Event> others, View other) {
    return new Frame(number, nanos, nextNanos, others, other, player);
  }

  /** Whether it may be the last frame at or before a time. If two say so, the later one is. */
  public boolean lastBy(long time) {
    return nanos <= time && nextNanos > time;
  }
}
