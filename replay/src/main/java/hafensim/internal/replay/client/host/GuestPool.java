package hafensim.internal.replay.client.host;

import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the JVMs of one kind that have finished a session, so that the next session of any build
 * can reuse one.
 */
final class GuestPool {
  /**
   * Nobody says when the last replay has run, so a JVM that no other asks for is let go in the end.
   * The wait is long enough to span the other tests of a suite.
   */
  private static final long IDLE_SECONDS = 30;

  /** All that a JVM was started with. */
  private record Kind(List<String> flags, long patienceNanos, boolean optimising) {}

  private static final Map<Kind, GuestPool> POOLS = new ConcurrentHashMap<>();

  /** One wait of one JVM. */
  private record Idle(GuestProcess guest, long serial) {}

  private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();
  private final AtomicLong serials = new AtomicLong();

  private GuestPool() {}

  static GuestPool of(JvmFlags flags, long patienceNanos, boolean optimising) {
    return POOLS.computeIfAbsent(
        new Kind(flags.given(), patienceNanos, optimising), kind -> new GuestPool());
  }

  /** Null if there is none. */
  @Nullable GuestProcess take() {
    Idle last = idle.pollLast();
    return last == null ? null : last.guest();
  }

  void put(GuestProcess guest) {
    Idle waiting = new Idle(guest, serials.incrementAndGet());
    idle.add(waiting);
    CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS, Runnable::run)
        .execute(
            () -> {
              if (idle.remove(waiting)) {
                guest.close();
              }
            });
  }
}
