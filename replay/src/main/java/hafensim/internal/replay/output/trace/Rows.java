package hafensim.internal.replay.output.trace;

import hafensim.internal.sim.view.Datum;
import java.util.List;

/** Writes rows under named columns. A failure to write is an {@link UncheckedIOException}. */
public interface Rows extends AutoCloseable {
  void add(List<Datum> row);

  /** Writes what is left, and leaves the writer open. */
  @Override
  void close();
}
