package hafensim.internal.replay.output.trace;

import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Spells and writes a long trace on a second thread, while the replay goes on. */
final class RowsBehind implements Rows {
  private static final int BATCH = 1000;

  private final Rows rows;
  private List<List<Datum>> waiting = new ArrayList<>(BATCH);
  private CompletableFuture<?> underWay = CompletableFuture.completedFuture(null);

  RowsBehind(Rows rows) {
    this.rows = rows;
  }

  @Override
  public void add(List<Datum> row) {
    waiting.add(row);
    if (waiting.size() == BATCH) {
      List<List<Datum>> batch = waiting;
      waiting = new ArrayList<>(BATCH);
      await();
      underWay =
          CompletableFuture.runAsync(
              () -> batch.forEach(rows::add), task -> new Thread(task, "hafensim trace").start());
    }
  }

  private void await() {
    try {
      underWay.join();
    } catch (CompletionException e) {
      // It is thrown only once, and nothing is written after it.
      underWay = CompletableFuture.completedFuture(null);
      waiting.clear();
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  @Override
  public void close() {
    await();
    waiting.forEach(rows::add);
    rows.close();
  }
}
