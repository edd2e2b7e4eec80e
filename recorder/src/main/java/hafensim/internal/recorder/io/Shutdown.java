package hafensim.internal.recorder.io;

import java.util.concurrent.Semaphore;

/**
 * Stops a thread once the JVM has begun to exit, as after Ctrl-C. Otherwise the thread would report
 * failures that only the exit caused, or start work that nothing cleans up.
 */
public final class Shutdown {
  private Shutdown() {}

  /** Never returns if the JVM is ending. Hold no lock that a shutdown hook needs. */
  public static void waitIfBegun() {
    try {
      // The JVM has no other way to ask.
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
    } catch (IllegalStateException begun) {
      new Semaphore(0).acquireUninterruptibly();
    }
  }
}
