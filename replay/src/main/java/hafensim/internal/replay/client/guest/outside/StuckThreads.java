package hafensim.internal.replay.client.guest.outside;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import org.jspecify.annotations.Nullable;

/**
 * Frees a replay that is stuck because only one thread may run at a time. The running thread may
 * need a lock that a sleeping thread holds, or may be waiting inside the JDK, where the scheduler
 * cannot see it.
 */
final class StuckThreads {
  /** A short wait inside the JDK, as for a font, must not count. */
  private static final int LOOKS_BEFORE_ACTING = 10;

  private final Scheduler scheduler;
  private long turn = -1;
  private int looks;

  StuckThreads(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Another thread calls this now and then. */
  void look() {
    Thread working = scheduler.working();
    Thread.State state = working.getState();
    boolean still = state != Thread.State.RUNNABLE && scheduler.turns() == turn;
    turn = scheduler.turns();
    looks = still ? looks + 1 : 0;
    if (looks < LOOKS_BEFORE_ACTING) {
      return;
    }
    looks = 0;
    Runner owner = lockOwner(working);
    if (owner != null && !scheduler.isLoop(owner)) {
      scheduler.letLoose(owner, "it sleeps while it holds a lock");
    } else if (working instanceof Runner runner && !scheduler.isLoop(runner)) {
      scheduler.letLoose(runner, "it waits in a way that hafensim does not know");
    }
  }

  @SuppressWarnings("deprecation") // Its successor came in Java 19.
  private @Nullable Runner lockOwner(Thread waiting) {
    ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(waiting.getId());
    return scheduler.runners().stream()
        .filter(each -> info != null && each.getId() == info.getLockOwnerId() && !each.loose)
        .findFirst()
        .orElse(null);
  }
}
