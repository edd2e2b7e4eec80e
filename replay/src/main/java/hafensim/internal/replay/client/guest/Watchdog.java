package hafensim.internal.replay.client.guest;

import hafensim.internal.replay.client.guest.boot.StackText;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Ends the process if the client spends too long on one step, after reporting where the client was.
 */
final class Watchdog {
  private static final long LOOK_NANOS = Times.SECOND / 10;

  /** Starting loads thousands of classes, on a machine that may be busy. */
  private static final long START_NANOS = 60 * Times.SECOND;

  private final Thread worker = Thread.currentThread();
  private final long patienceNanos;
  private final Consumer<List<String>> lastWords;
  private final Exit exit;
  private long deadline;
  private boolean working;
  private volatile boolean stopping;

  Watchdog(long patienceNanos, Consumer<List<String>> lastWords, Exit exit) {
    this.patienceNanos = patienceNanos;
    this.lastWords = lastWords;
    this.exit = exit;
    Runtime.getRuntime().addShutdownHook(new Thread(this::exiting));
    Thread thread = new Thread(this::run, "hafensim watchdog");
    thread.setDaemon(true);
    if (patienceNanos != Guest.ENDLESS_PATIENCE) {
      thread.start();
    }
  }

  void watch(Runnable work, boolean starting) {
    set(true, patienceNanos + (starting ? START_NANOS : 0));
    try {
      work.run();
    } finally {
      set(false, 0);
    }
  }

  <T> T watch(Supplier<T> work, boolean starting) {
    set(true, patienceNanos + (starting ? START_NANOS : 0));
    try {
      return work.get();
    } finally {
      set(false, 0);
    }
  }

  private synchronized void set(boolean busy, long nanos) {
    working = busy;
    deadline = busy ? System.nanoTime() + nanos : deadline;
  }

  private void run() {
    while (true) {
      LockSupport.parkNanos(LOOK_NANOS);
      look();
    }
  }

  /** The frames before a client's own {@code System.exit} are still to be told. */
  private void exiting() {
    if (!stopping) {
      synchronized (this) {
        if (working) {
          working = false;
          lastWords.accept(List.of());
        }
      }
    }
  }

  /** It holds the lock to the end, so that work which finishes just now cannot answer as well. */
  private synchronized void look() {
    if (working && System.nanoTime() - deadline > 0) {
      stopping = true;
      try {
        Thread stuck = Objects.requireNonNullElse(Outside.working(), worker);
        List<String> lines = new ArrayList<>(StackText.lines(stuck.getStackTrace()));
        lines.add(
            0,
            ClientCrash.HANGS
                + ", and was stopped after "
                + Times.format(patienceNanos)
                + " (--timeout)");
        lastWords.accept(lines);
      } finally {
        exit.now();
      }
    } else if (working) {
      Outside.lookForStalls();
    }
  }
}
