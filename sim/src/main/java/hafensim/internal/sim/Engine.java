package hafensim.internal.sim;

import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.View;
import java.util.List;
import java.util.Set;

/** A client to replay into. */
public interface Engine extends Ticker, View, AutoCloseable {
  /**
   * The ids of the objects that may have come, changed or gone since this was last asked. The first
   * time, that is all of them.
   */
  Set<Long> changedGobs();

  /** What has not been looked at so far, or not exactly. */
  List<Gap> gaps();

  /** Whose code has computed each field so far. */
  Provenance provenance();

  @Override
  default void close() {}
}
