package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.InPlaceOf;
import hafensim.internal.sim.Times;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Replaces the JDK's methods for waiting. Each lets another thread run, and takes no real time. */
public final class Waiting {
  private static final long FOR_EVER = Long.MAX_VALUE;

  /** A loop of shorter sleeps would wake millions of times in a second of the replay. */
  private static final long SHORTEST_NANOS = Times.SECOND / 1000;

  private Waiting() {}

  /** Gives whether the condition holds when the wait is over. */
  static boolean until(BooleanSupplier condition, long nanos, @Nullable Object released)
      throws InterruptedException {
    Runner runner = Runner.current();
    Scheduler scheduler = Outside.scheduler();
    if (condition.getAsBoolean()) {
      return true;
    } else if (runner != null) {
      // The log says when each frame starts, so the loop does not sleep.
      if (nanos == FOR_EVER || !scheduler.isLoop(runner)) {
        long now = Time.now();
        runner.pause(
            condition,
            nanos >= Runner.NEVER - now ? Runner.NEVER : now + Math.max(nanos, SHORTEST_NANOS),
            released);
      } else {
        scheduler.pools.held.clientWaits();
        scheduler.pools.run();
      }
    } else if (Thread.currentThread().equals(scheduler.working())) {
      scheduler.runOthers(condition, released);
    } else {
      reallyWait(Math.min(nanos / 1_000_000 + 1, 10), released);
    }
    return condition.getAsBoolean();
  }

  @SuppressWarnings("WaitNotInLoop") // The client has the loop.
  private static void reallyWait(long millis, @Nullable Object released)
      throws InterruptedException {
    if (released == null) {
      Thread.sleep(millis);
    } else {
      released.wait(millis);
    }
  }

  static void until(BooleanSupplier condition) throws InterruptedException {
    while (!until(condition, FOR_EVER, null)) {
      Thread.onSpinWait();
    }
  }

  /** As the JDK takes them, where 0 is for ever. */
  private static long limit(long millis) {
    return millis == 0 ? FOR_EVER : TimeUnit.MILLISECONDS.toNanos(millis);
  }

  @InPlaceOf(Thread.class)
  public static Thread currentThread() {
    Thread real = Thread.currentThread();
    return real instanceof Runner runner ? runner.thread : real;
  }

  @InPlaceOf(Thread.class)
  public static boolean interrupted() {
    if (currentThread() instanceof ClientThread thread) {
      boolean was = thread.interrupted;
      thread.interrupted = false;
      return was;
    }
    return Thread.interrupted();
  }

  @InPlaceOf(Thread.class)
  public static boolean isAlive(Thread thread) {
    return thread instanceof ClientThread ours
        ? ours.getState() == Thread.State.RUNNABLE
        : thread.isAlive();
  }

  @InPlaceOf(Thread.class)
  public static void sleep(long millis) throws InterruptedException {
    sleep(TimeUnit.MILLISECONDS, millis);
  }

  @InPlaceOf(Thread.class)
  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(TimeUnit.NANOSECONDS, TimeUnit.MILLISECONDS.toNanos(millis) + nanos);
  }

  @InPlaceOf(Thread.class)
  public static void sleep(Duration time) throws InterruptedException {
    sleep(TimeUnit.NANOSECONDS, time.toNanos());
  }

  @InPlaceOf(TimeUnit.class)
  public static void sleep(TimeUnit unit, long time) throws InterruptedException {
    until(() -> false, unit.toNanos(time), null);
  }

  /** A thread that spins on this would never let time pass. */
  @InPlaceOf(Thread.class)
  @SuppressWarnings("NamedLikeContextualKeyword") // It needs the JDK's name.
  public static void yield() {
    long now = Time.now();
    Runner runner = Runner.current();
    if (runner != null && !Outside.scheduler().isLoop(runner)) {
      runner.pauseUninterruptibly(() -> Time.now() != now);
    }
  }

  @InPlaceOf(Thread.class)
  public static void join(Thread thread) throws InterruptedException {
    until(() -> !isAlive(thread));
  }

  @InPlaceOf(Thread.class)
  public static void join(Thread thread, long millis) throws InterruptedException {
    until(() -> !isAlive(thread), limit(millis), null);
  }

  @InPlaceOf(Object.class)
  public static void wait(Object monitor) throws InterruptedException {
    wait(monitor, 0);
  }

  @InPlaceOf(Object.class)
  public static void wait(Object monitor, long millis, int nanos) throws InterruptedException {
    wait(monitor, millis + Integer.signum(nanos));
  }

  @InPlaceOf(Object.class)
  public static void wait(Object monitor, long millis) throws InterruptedException {
    if (!Thread.holdsLock(monitor)) {
      throw new IllegalMonitorStateException("current thread is not owner");
    }
    Runner runner = Runner.current();
    if (runner != null) {
      runner.awaited = monitor;
    }
    until(() -> runner != null && runner.awaited == null, limit(millis), monitor);
  }

  @InPlaceOf(Object.class)
  public static void notify(Object monitor) {
    wake(monitor, false);
  }

  @InPlaceOf(Object.class)
  public static void notifyAll(Object monitor) {
    wake(monitor, true);
  }

  private static void wake(Object monitor, boolean all) {
    if (!Thread.holdsLock(monitor)) {
      throw new IllegalMonitorStateException("current thread is not owner");
    }
    Outside.scheduler().wake(monitor, all);
  }

  @InPlaceOf(BlockingQueue.class)
  public static <T> T take(BlockingQueue<T> queue) throws InterruptedException {
    until(() -> !queue.isEmpty());
    return queue.take();
  }

  @InPlaceOf(BlockingQueue.class)
  public static <T> @Nullable T poll(BlockingQueue<T> queue, long time, TimeUnit unit)
      throws InterruptedException {
    until(() -> !queue.isEmpty(), unit.toNanos(time), null);
    return queue.poll();
  }

  @InPlaceOf(CountDownLatch.class)
  public static void await(CountDownLatch latch) throws InterruptedException {
    until(() -> latch.getCount() == 0);
  }

  @InPlaceOf(CountDownLatch.class)
  public static boolean await(CountDownLatch latch, long time, TimeUnit unit)
      throws InterruptedException {
    return until(() -> latch.getCount() == 0, unit.toNanos(time), null);
  }

  @InPlaceOf(Semaphore.class)
  public static void acquire(Semaphore semaphore) throws InterruptedException {
    until(() -> semaphore.availablePermits() > 0);
    semaphore.acquire();
  }

  @InPlaceOf(Future.class)
  public static <T> T get(Future<T> future) throws InterruptedException, ExecutionException {
    until(future::isDone);
    return future.get();
  }

  @InPlaceOf(Future.class)
  public static <T> T get(Future<T> future, long time, TimeUnit unit)
      throws InterruptedException, ExecutionException, TimeoutException {
    until(future::isDone, unit.toNanos(time), null);
    return future.get(0, unit);
  }

  /** The collector's work is no part of a replay, so nothing ever comes. */
  @InPlaceOf(ReferenceQueue.class)
  public static <T> @Nullable Reference<? extends T> remove(ReferenceQueue<T> queue)
      throws InterruptedException {
    until(() -> false);
    return null;
  }
}
