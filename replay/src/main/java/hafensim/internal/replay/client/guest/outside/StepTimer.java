package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.outside.StepExecutor.OnThrow;
import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What a client gets when it makes a {@code java.util.Timer}. Its tasks run in step. */
@SuppressWarnings({"JavaUtilDate", "FutureReturnValueIgnored"}) // These are the timer's own ways.
public class StepTimer extends Timer {
  /** What a client gets when it makes a {@code TimerTask}, whose own state cannot be read. */
  public abstract static class Task extends TimerTask {
    private @Nullable ScheduledFuture<?> scheduled;

    @Override
    public boolean cancel() {
      return scheduled != null && scheduled.cancel(false);
    }
  }

  private final StepExecutor executor =
      new StepExecutor(1, ThreadNotes.caller(), OnThrow.WORKER_DIES);

  public StepTimer() {
    // The JDK's constructor has started a real thread.
    super(Scheduler.IDLE, true);
    super.cancel();
  }

  public StepTimer(boolean daemon) {
    this();
  }

  public StepTimer(String name) {
    this();
  }

  public StepTimer(String name, boolean daemon) {
    this();
  }

  @Override
  public void schedule(TimerTask task, long delay) {
    ((Task) task).scheduled = executor.schedule(task, delay, TimeUnit.MILLISECONDS);
  }

  @Override
  public void schedule(TimerTask task, long delay, long period) {
    ((Task) task).scheduled =
        executor.scheduleAtFixedRate(task, delay, period, TimeUnit.MILLISECONDS);
  }

  @Override
  public void schedule(TimerTask task, Date time) {
    schedule(task, time.getTime() - Time.currentTimeMillis());
  }

  @Override
  public void schedule(TimerTask task, Date first, long period) {
    schedule(task, first.getTime() - Time.currentTimeMillis(), period);
  }

  @Override
  public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
    schedule(task, delay, period);
  }

  @Override
  public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
    schedule(task, first, period);
  }

  @Override
  public void cancel() {
    executor.shutdownNow();
  }
}
