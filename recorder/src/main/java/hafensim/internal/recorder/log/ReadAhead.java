package hafensim.internal.recorder.log;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** A log that is read on a thread of its own, so that decoding and replaying share two cores. */
public final class ReadAhead implements Log {
  private static final int BATCH = 2048;
  private static final int BATCHES_AHEAD = 8;

  /** Events in order, and then what stopped the reading, if something threw. */
  private record Batch(List<Event> events, @Nullable Throwable failure) {
    boolean last() {
      return events.size() < BATCH;
    }
  }

  private final Log source;
  private final BlockingQueue<Batch> queue = new ArrayBlockingQueue<>(BATCHES_AHEAD);
  private final Thread reader = new Thread(this::read, "hafensim-reader");
  private @Nullable Batch batch;
  private int next;

  private ReadAhead(Log source) {
    this.source = source;
  }

  public static Log of(Log source) {
    ReadAhead log = new ReadAhead(source);
    log.reader.setDaemon(true);
    log.reader.start();
    return log;
  }

  private void read() {
    try {
      Batch read;
      do {
        read = readBatch();
        queue.put(read);
      } while (!read.last());
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private Batch readBatch() {
    List<Event> events = new ArrayList<>(BATCH);
    try {
      while (events.size() < BATCH) {
        Event event = source.next();
        if (event == null) {
          break;
        }
        events.add(event);
      }
      return new Batch(events, null);
    } catch (RuntimeException | Error e) {
      return new Batch(events, e);
    }
  }

  @Override
  public Header header() {
    return source.header();
  }

  @Override
  public @Nullable Event next() {
    while (batch == null || (next == batch.events().size() && !batch.last())) {
      batch = take();
      next = 0;
    }
    if (next < batch.events().size()) {
      return batch.events().get(next++);
    } else if (batch.failure() instanceof RuntimeException failure) {
      throw failure;
    } else if (batch.failure() instanceof Error failure) {
      throw failure;
    }
    return null;
  }

  private Batch take() {
    try {
      return queue.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BadInput("interrupted", e);
    }
  }

  @Override
  public Ending ending() {
    return source.ending();
  }

  /** Stops the thread. The source stays its owner's to close. */
  @Override
  public void close() {
    reader.interrupt();
  }
}
