package hafensim.internal.sim;

import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** A client that a session can be replayed through: the model, or a real client's code. */
public interface Engine extends Ticker, View, AutoCloseable {
  /**
   * The ids of the objects that may have come, changed or gone since this was last asked. The first
   * time, that is all of them.
   */
  Set<Long> changedGobs();

  /**
   * Where the objects are drawn that can move without being among the {@link #changedGobs}. An
   * engine that counts each step as a change has none.
   */
  default List<Drawn> moving() {
    return List.of();
  }

  /**
   * A number that changes whenever a table of the topic may have, other than those of objects and
   * the random ones. It is empty if the engine does not keep count.
   */
  default OptionalLong revision(Topic topic) {
    return OptionalLong.empty();
  }

  /** What has not been looked at so far, or not exactly. */
  List<Gap> gaps();

  /** Whose code has computed each field so far. */
  Provenance provenance();

  @Override
  default void close() {}
}
