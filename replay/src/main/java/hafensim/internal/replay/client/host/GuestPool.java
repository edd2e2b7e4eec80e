package hafensim.internal.replay.client.host;

import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The JVMs of one build that have finished a session, and are fit for another. */
final class GuestPool {
  /** Nobody says when the last replay has run, so a JVM that no other asks for soon is let go. */
  private static final long IDLE_SECONDS = 2;

  /** One wait of one JVM. */
  private record Idle(GuestProcess guest, long serial) {}

  private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();
  private final AtomicLong serials = new AtomicLong();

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
