package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.privacy.CodeNames;
import hafensim.internal.sim.input.Observed;
import java.util.List;

/**
 * A sample of one thread's state and stack, before the privacy filter has been applied.
 *
 * @param lock the class of the object that it waits for or on; else empty
 * @param waitsForOwner whether another thread owns that lock
 */
record ThreadLook(
    Thread.State state, String lock, boolean waitsForOwner, List<StackTraceElement> stack) {
  static ThreadLook of(Thread thread) {
    return new ThreadLook(thread.getState(), "", false, List.of(thread.getStackTrace()));
  }

  /** The list of owners ends with one that waits only if it has come round, or is too long. */
  static Observed.Sample describe(long intoNanos, List<ThreadLook> threads, CodeNames names) {
    return new Observed.Sample(
        intoNanos,
        threads.stream().map(each -> each.describe(names)).toList(),
        threads.size() < Observed.MOST_STACKS && threads.get(threads.size() - 1).waitsForOwner);
  }

  private Observed.Doing describe(CodeNames names) {
    Observed.State doing =
        state == Thread.State.BLOCKED || waitsForOwner
            ? Observed.State.BLOCKED
            : state == Thread.State.RUNNABLE ? Observed.State.RUNNING : Observed.State.WAITING;
    return new Observed.Doing(
        doing, lock.isEmpty() ? "" : names.ofClass(lock), names.ofStack(stack, false));
  }
}
