package hafensim.internal.replay.engine;

import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Ticker;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An engine in another process. Waiting for an answer costs more than most frames, so it takes work
 * in batches.
 */
public interface RemoteEngine extends Engine {
  /**
   * Work that the engine starts on as it comes. Its methods throw no crash; the results tell of
   * one.
   */
  interface Batch extends Ticker {
    /** Asks for the values that these have after the work so far. */
    void keep(List<Field> fields);

    void end();

    Results await();
  }

  /**
   * What came of a batch.
   *
   * @param kept the values of each {@link Batch#keep} that came before any failure
   * @param failedNanos the time of the input or frame that failed
   */
  record Results(List<List<Datum>> kept, @Nullable RuntimeException failure, long failedNanos) {}

  /** The one before it must have been awaited. */
  Batch batch();

  /** Not while a debugger follows it. */
  boolean mayWorkAhead();

  /** Those since the last call. The first call has to come before the first input. */
  List<QueuedTask> queuedTasks();
}
