package hafensim.internal.replay.client.guest.outside;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** An executor whose workers run in step with the replay, and whose delays are in its time. */
final class StepExecutor extends AbstractExecutorService implements ScheduledExecutorService {
  /** What becomes of an exception that a task throws. */
  enum OnThrow {
    /** As in a scheduled pool, whose futures keep it. */
    CARRY_ON,
    /** As in a plain pool or a timer. */
    WORKER_DIES
  }

  private final class Task<T> extends FutureTask<T> implements ScheduledFuture<T> {
    private final long periodNanos;
    private long dueNanos;
    private long number;

    Task(Callable<T> work, long delayNanos, long periodNanos) {
      super(work);
      this.periodNanos = periodNanos;
      queue(delayNanos);
    }

    private void queue(long delayNanos) {
      dueNanos = Time.now() + Math.min(Math.max(delayNanos, 0), Long.MAX_VALUE / 2);
      number = queued++;
      tasks.add(this);
    }

    @Override
    public void run() {
      long late = Time.now() - dueNanos;
      if (periodNanos == 0) {
        super.run();
      } else if (runAndReset() && !shutDown) {
        // Runs that a slow task has passed over are not made up for.
        queue(periodNanos - late % periodNanos);
      }
    }

    @Override
    protected void setException(Throwable thrown) {
      super.setException(thrown);
      if (onThrow == OnThrow.WORKER_DIES) {
        throw ExceptionUtils.asRuntimeException(thrown);
      }
    }

    @Override
    public long getDelay(TimeUnit unit) {
      return unit.convert(dueNanos - Time.now(), TimeUnit.NANOSECONDS);
    }

    @Override
    public int compareTo(Delayed other) {
      return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
    }
  }

  private final Queue<Task<?>> tasks =
      new PriorityQueue<>(
          Comparator.<Task<?>>comparingLong(task -> task.dueNanos)
              .thenComparingLong(task -> task.number));
  private final int mostWorkers;
  private final String label;
  private final OnThrow onThrow;
  private final List<Thread> workers = new ArrayList<>();
  private int busy;
  private long queued;
  private boolean shutDown;

  StepExecutor(int mostWorkers, String label, OnThrow onThrow) {
    this.onThrow = onThrow;
    this.mostWorkers = Math.max(mostWorkers, 1);
    this.label = label;
  }

  private <T> Task<T> add(Callable<T> work, long delayNanos, long periodNanos) {
    if (shutDown) {
      throw new RejectedExecutionException("the executor has been shut down");
    }
    Task<T> task = new Task<>(work, delayNanos, periodNanos);
    hire();
    return task;
  }

  /** A task that sleeps must not hold up the next, if the pool may grow. */
  private void hire() {
    if (busy == workers.size() && workers.size() < mostWorkers && !tasks.isEmpty()) {
      Thread worker = new ClientThread(this::work, label);
      workers.add(worker);
      worker.start();
    }
  }

  private void work() {
    while (!(shutDown && tasks.isEmpty())) {
      try {
        Task<?> first = tasks.peek();
        if (first != null && first.dueNanos <= Time.now()) {
          run(tasks.remove());
        } else {
          Waiting.until(
              () -> !Objects.equals(tasks.peek(), first) || (shutDown && first == null),
              first == null ? Long.MAX_VALUE : first.dueNanos - Time.now(),
              null);
        }
      } catch (InterruptedException ofTheLastTask) {
        // The loop looks whether the executor has been shut down.
      }
    }
  }

  private void run(Task<?> task) {
    busy++;
    hire();
    try {
      task.run();
    } catch (RuntimeException | Error deadly) {
      workers.remove(Waiting.currentThread());
      throw deadly;
    } finally {
      busy--;
      hire();
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Its caller gets no future.
  public void execute(Runnable work) {
    add(Executors.callable(work), 0, 0);
  }

  @Override
  public ScheduledFuture<?> schedule(Runnable work, long delay, TimeUnit unit) {
    return schedule(Executors.callable(work), delay, unit);
  }

  @Override
  public <T> ScheduledFuture<T> schedule(Callable<T> work, long delay, TimeUnit unit) {
    return add(work, unit.toNanos(delay), 0);
  }

  @Override
  public ScheduledFuture<?> scheduleAtFixedRate(
      Runnable work, long delay, long period, TimeUnit unit) {
    if (period <= 0) {
      throw new IllegalArgumentException("the period is not above 0");
    }
    return add(Executors.callable(work), unit.toNanos(delay), unit.toNanos(period));
  }

  @Override
  public ScheduledFuture<?> scheduleWithFixedDelay(
      Runnable work, long delay, long period, TimeUnit unit) {
    return scheduleAtFixedRate(work, delay, period, unit);
  }

  @Override
  public void shutdown() {
    shutDown = true;
    tasks.removeIf(task -> task.periodNanos != 0);
  }

  @Override
  public List<Runnable> shutdownNow() {
    shutdown();
    List<Runnable> left = new ArrayList<>(tasks);
    tasks.clear();
    workers.forEach(Thread::interrupt);
    return left;
  }

  @Override
  public boolean isShutdown() {
    return shutDown;
  }

  @Override
  public boolean isTerminated() {
    return shutDown && busy == 0 && tasks.isEmpty();
  }

  @Override
  public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
    return Waiting.until(this::isTerminated, unit.toNanos(time), null);
  }
}
