package haven;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Work that is done on other threads. */
final class Loader {
  static final class Future {
    private final Runnable work;
    private volatile boolean cancelled;
    Loading curload;
    Throwable exc;

    Future(Runnable work) {
      this.work = work;
    }

    void run() {
      if (!cancelled) {
        try {
          work.run();
        } catch (RuntimeException e) {
          exc = e;
          throw e;
        }
      }
    }

    void cancel() {
      cancelled = true;
    }
  }

  private final Queue<Future> queue = new ConcurrentLinkedQueue<>();
  private final Executor threads;
  final int maxthreads = 4;

  Loader(Executor threads) {
    this.threads = threads;
  }

  Future defer(Runnable work, Object result) {
    return defer(work);
  }

  Future defer(Runnable work) {
    Future task = new Future(work);
    queue.add(task);
    check();
    return task;
  }

  private void check() {
    threads.execute(() -> queue.remove().run());
  }
}
