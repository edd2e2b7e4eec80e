package hafensim.internal.replay.analysis.diff;

import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.Set;

/** One of the two replays or traces that are compared. It is read one row at a time. */
public interface Side extends AutoCloseable {
  /** What it can be asked about. */
  Schema schema();

  /** Gives the fields that this side has values for. */
  List<Field> fields();

  default boolean has(Field field) {
    return fields().contains(field);
  }

  /** Moves to the next row. Returns false if there is none. */
  boolean next();

  long frame();

  long nanos();

  Datum read(Field field);

  /** Whether it has a row for every frame, and so is not at fault for one that the other lacks. */
  boolean complete();

  /**
   * Lines on what led up to this row; none if that is not known.
   *
   * @param gobs the objects whose messages matter; none for all
   */
  List<String> before(Set<Topic> topics, Set<Long> gobs);

  /** What it could not show of these fields. Ask once the last row has been read. */
  Gaps gaps(List<Field> wanted);

  @Override
  void close();
}
