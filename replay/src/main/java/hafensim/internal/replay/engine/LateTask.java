package hafensim.internal.replay.engine;

import hafensim.internal.sim.Times;

/**
 * One item of a scenario's {@code late}. A task with that name that is queued during the span, both
 * ends included, runs at the span's end. That is after the messages of that instant, and before the
 * next frame.
 */
public record LateTask(TaskName name, long fromNanos, long toNanos) {
  /** The guest looks through them all for each task. */
  public static final int MOST = 100;

  public boolean covers(TaskName task, long nanos) {
    return nanos >= fromNanos && nanos <= toNanos && name.includes(task);
  }

  public LateTask with(TaskName other) {
    return new LateTask(other, fromNanos, toNanos);
  }

  public String span() {
    return Times.format(fromNanos) + ".." + Times.format(toNanos);
  }

  @Override
  public String toString() {
    return "the task of " + name + " in " + span();
  }
}
