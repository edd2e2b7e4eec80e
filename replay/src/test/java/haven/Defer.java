package haven;

import java.util.concurrent.Callable;

/** Slow work, whose result is asked for until it is there. Only a replay gives it threads. */
final class Defer {
  static final class Future implements Runnable {
    private final Callable<Double> task;
    private volatile Double result;

    Future(Callable<Double> task) {
      this.task = task;
    }

    @Override
    public void run() {
      try {
        result = task.call();
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }

    Double get(int priority) {
      if (result == null) {
        throw new Loading();
      }
      return result;
    }
  }

  private static final Defer POOL = new Defer();

  private Defer() {}

  static Future later(Callable<Double> task) {
    Future future = new Future(task);
    POOL.defer(future);
    return future;
  }

  private void defer(Future future) {
    throw new UnsupportedOperationException("no thread can run " + future.task);
  }
}
