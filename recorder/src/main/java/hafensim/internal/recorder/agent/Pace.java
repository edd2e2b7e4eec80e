package hafensim.internal.recorder.agent;

import org.jspecify.annotations.Nullable;

/**
 * Keeps the start of a session's current frame and the length of the last, for the thread that
 * samples slow frames.
 */
final class Pace {
  /** The times are the session's. */
  record Now(Thread thread, long beganNanos, long lastLengthNanos) {}

  private volatile @Nullable Now now;

  void frameBegan(long nanos) {
    Now last = now;
    now = new Now(Thread.currentThread(), nanos, last == null ? 0 : nanos - last.beganNanos());
  }

  /** Null before the first frame. */
  @Nullable Now now() {
    return now;
  }

  boolean isOnThisThread() {
    Now known = now;
    return known != null && known.thread().equals(Thread.currentThread());
  }
}
