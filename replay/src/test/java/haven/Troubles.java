package haven;

import java.util.ArrayList;
import java.util.concurrent.CountDownLatch;

/** What goes wrong in a live game, by the property {@code trouble}. Each text holds a name. */
public final class Troubles {
  private static final String NAME = "/home/PRIVATE/script";
  private static final Object FIRST = new Object();
  private static final Object SECOND = new ArrayList<>();

  private Troubles() {}

  public static void inFrame(int frame, Session session) {
    switch (System.getProperty("trouble", "") + frame) {
      case "early0", "task50" -> session.glob.loader.defer(Troubles::fail);
      case "many40" -> failInAThread();
      case "many50", "many51", "many52", "many53", "many54" -> failInAFrame();
      case "many60" -> hitch();
      case "many70" -> waitForALock();
      case "many80" -> System.gc();
      case "many90" -> deadlock();
      default -> {}
    }
  }

  static void fail() {
    throw new IllegalStateException(NAME, new ArithmeticException(NAME));
  }

  /** A script engine makes stacks like this one. */
  private static void failInAThread() {
    Thread.UncaughtExceptionHandler own =
        (dying, thrown) -> System.out.println("its own handler ran");
    Thread thread =
        new Thread(
            () -> {
              // The agent finds a new thread's handler only after a moment.
              for (int i = 0;
                  i < 3000 && Thread.currentThread().getUncaughtExceptionHandler() == own;
                  i++) {
                sleep(10);
              }
              RuntimeException thrown = new UnsupportedOperationException(NAME);
              thrown.setStackTrace(
                  new StackTraceElement[] {
                    new StackTraceElement("home_PRIVATE_script", "PRIVATE", NAME, 1),
                    new StackTraceElement("haven.Troubles", "script", NAME, 7)
                  });
              throw thrown;
            },
            NAME);
    thread.setUncaughtExceptionHandler(own);
    thread.start();
    while (thread.isAlive()) {
      sleep(1);
    }
  }

  private static void failInAFrame() {
    try {
      new UI(null).draw(Troubles::fail);
    } catch (IllegalStateException caught) {
      // Some forks go on.
    }
  }

  private static void hitch() {
    sleep(600);
  }

  private static void waitForALock() {
    CountDownLatch held = new CountDownLatch(1);
    new Thread(() -> hoard(held), NAME).start();
    await(held);
    synchronized (FIRST) {
      Thread.onSpinWait();
    }
  }

  private static void hoard(CountDownLatch held) {
    synchronized (FIRST) {
      held.countDown();
      sleep(600);
    }
  }

  private static void deadlock() {
    CountDownLatch held = new CountDownLatch(2);
    new Thread(() -> lockBoth(SECOND, FIRST, held), NAME).start();
    lockBoth(FIRST, SECOND, held);
  }

  private static void lockBoth(Object outer, Object inner, CountDownLatch held) {
    synchronized (outer) {
      held.countDown();
      await(held);
      synchronized (inner) {
        Thread.onSpinWait();
      }
    }
  }

  private static void await(CountDownLatch latch) {
    while (latch.getCount() > 0) {
      Thread.onSpinWait();
    }
  }

  private static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
