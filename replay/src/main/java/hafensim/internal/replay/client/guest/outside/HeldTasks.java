package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.sim.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that a scenario makes late. Each such order is one that the real client allows:
 *
 * <ul>
 *   <li>A late task is one whose thread has taken it from the queue, in its turn, and is then not
 *       given a processor. So it holds no lock, and it keeps its thread. Others overtake it only
 *       while the pool has another thread.
 *   <li>It runs whole, and between frames, where the loop holds no lock.
 *   <li>The client's own code queues every task, so a widget's commands still wait for each other.
 * </ul>
 *
 * <p>No task is made early. It would have to stop halfway if it needed a lock of the frame's.
 */
public final class HeldTasks {
  /** The time of a task that is not late. */
  public static final long ON_TIME = Long.MIN_VALUE;

  /** Fewer than the rounds after which a frame counts as hung. */
  private static final int MOST_WAITS = 500;

  private record Held(Object pool, long dueNanos, Runnable start) {}

  private record Marked(Object task, long dueNanos) {}

  /** Late ones that are still in a queue. A map would draw on the client's identity hashes. */
  private final List<Marked> marked = new ArrayList<>();

  /** In the order in which they were taken. */
  private final List<Held> held = new ArrayList<>();

  private @Nullable ToLongFunction<Object> plan;
  private int waits;

  /** The plan is called as each task is queued, and gives the client's time at which it runs. */
  public void follow(ToLongFunction<Object> plan) {
    this.plan = plan;
  }

  void queued(Supplier<Object> newest) {
    if (plan != null) {
      Object task = newest.get();
      long due = plan.applyAsLong(task);
      if (due != ON_TIME) {
        marked.add(new Marked(task, due));
      }
    }
  }

  /** A thread of that pool has taken a task. Gives whether it is late, and so starts later. */
  boolean holds(Object pool, Object task, Runnable start) {
    for (int i = 0; i < marked.size(); i++) {
      if (marked.get(i).task().equals(task)) {
        long due = marked.remove(i).dueNanos();
        return due >= Time.now() && held.add(new Held(pool, due, start));
      }
    }
    return false;
  }

  /** How many of a pool's threads have a late task. */
  int threadsTaken(Object pool) {
    return held.isEmpty()
        ? 0
        : (int) held.stream().filter(each -> each.pool().equals(pool)).count();
  }

  /** Starts each that is due by that time, at its own time. Only for use between frames. */
  public void startUntil(long clientNanos, Scheduler threads) {
    waits = 0;
    while (!held.isEmpty()) {
      Held next = Collections.min(held, Comparator.comparingLong(Held::dueNanos));
      if (next.dueNanos() > clientNanos) {
        return;
      }
      threads.passTimeUntil(next.dueNanos());
      // A thread that woke meanwhile may have queued one that is due sooner.
      next = Collections.min(held, Comparator.comparingLong(Held::dueNanos));
      Time.set(Math.max(next.dueNanos(), Time.now()));
      Held first = next;
      held.removeIf(each -> each.start().equals(first.start()));
      first.start().run();
      threads.settle();
    }
  }

  /** Time stands still while a frame or a task waits. That must not pass for the client's hang. */
  void clientWaits() {
    if (!held.isEmpty() && ++waits > MOST_WAITS) {
      throw new BadInput(
          "cannot tell what the client does, since it stops to wait while a task of `late:` is held"
              + " back");
    }
  }
}
