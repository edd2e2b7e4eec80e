package hafensim.internal.recorder.agent;

import org.jspecify.annotations.Nullable;

/** When a session's last two frames began, for the thread that samples slow ones. */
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
