package hafensim.internal.replay.client.guest;

import hafensim.internal.sim.Times;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** How a guest ends. The client's own threads and shutdown hooks never hold it up for long. */
public enum Exit {
  AT_ONCE,

  /** An agent such as JaCoCo's writes its results in a shutdown hook. */
  AFTER_HOOKS;

  public static final long LIMIT_NANOS = 5 * Times.SECOND;

  /** The status of a guest whose hooks had not finished by the limit. */
  public static final int CUT_SHORT = 75;

  /** Never returns. */
  void now() {
    try {
      if (this == AFTER_HOOKS) {
        CompletableFuture.delayedExecutor(LIMIT_NANOS, TimeUnit.NANOSECONDS, Runnable::run)
            .execute(() -> Runtime.getRuntime().halt(CUT_SHORT));
        Runtime.getRuntime().exit(1);
      }
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
