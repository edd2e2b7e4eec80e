package hafensim.internal.recorder.io;

import java.util.concurrent.Semaphore;

/**
 * After Ctrl-C the JVM clears up and ends, while our threads run on. What fails for them then is
 * nobody's fault, and what they start then is left behind.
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
