package haven;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Threads that a fork starts for itself. Each notes the time at which it last did its work. */
@SuppressWarnings({"NonFinalStaticField", "FutureReturnValueIgnored"}) // As a fork's code is.
final class Chores {
  static volatile double slept;
  static volatile double notified;
  static volatile double pooled;
  static volatile double scheduled;
  static volatile double timed;
  static volatile double taken;
  static volatile double asked;
  static volatile double deferred;

  private static final Object BELL = new Object();
  private static final Object LOCK = new Object();
  private static final BlockingQueue<String> POST = new LinkedBlockingQueue<>();
  static final ExecutorService POOL = Executors.newFixedThreadPool(2);
  private static boolean rung;

  private Chores() {}

  /** These can all run in step. */
  static void startOrderly() {
    start("Sleeper", Chores::sleepEachSecond);
    start("Listener", Chores::awaitTheBell);
    start(
        "Reader",
        () -> {
          POST.take();
          taken = Utils.rtime();
          return taken;
        });
    Executors.newScheduledThreadPool(1)
        .scheduleAtFixedRate(() -> scheduled = Utils.rtime(), 750, 750, TimeUnit.MILLISECONDS);
    onATimer(1100, () -> timed = Utils.rtime());
  }

  static void onATimer(long millis, Runnable work) {
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            work.run();
          }
        };
    new Timer().schedule(task, millis);
  }

  static void feedOrderly(double now) {
    if (now == 0.5) {
      POST.add("a letter");
      // No thread dies of these, since a future keeps what was thrown.
      POOL.submit(Brittle::fail);
      Executors.newScheduledThreadPool(1).execute(Brittle::fail);
    } else if (now == 1) {
      asked = Defer.later(Utils::rtime).get(0);
      Defer.later(
          () -> {
            Thread.sleep(750);
            deferred = Utils.rtime();
            return deferred;
          });
    } else if (now == 1.5) {
      synchronized (BELL) {
        rung = true;
        BELL.notifyAll();
      }
    } else if (now == 2) {
      POOL.submit(
          () -> {
            Thread.sleep(500);
            pooled = Utils.rtime();
            return pooled;
          });
    }
  }

  private static Object sleepEachSecond() throws InterruptedException {
    while (true) {
      Thread.sleep(1000);
      slept = Utils.rtime();
    }
  }

  private static Object awaitTheBell() throws InterruptedException {
    synchronized (BELL) {
      while (!rung) {
        BELL.wait();
      }
    }
    notified = Utils.rtime();
    return notified;
  }

  /** A replay cannot tell what any of these would have done. */
  static void startUnruly() {
    new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>())
        .execute(() -> pooled = 1);
    start("Updater", Brittle::fail);
    start("Pinger", Chores::openASocketLater);
    start(
        "Hoarder",
        () -> {
          synchronized (LOCK) {
            Thread.sleep(3_600_000);
            slept = 1;
            return slept;
          }
        });
  }

  /** It is never given an address. */
  private static Object openASocketLater() throws InterruptedException {
    Thread.sleep(1000);
    try (Socket socket = new Socket()) {
      return socket.isConnected();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void takeTheHoardersLock() {
    synchronized (LOCK) {
      taken = 1;
    }
  }

  static void start(String name, Callable<?> work) {
    new Thread(
            () -> {
              try {
                work.call();
              } catch (RuntimeException e) {
                throw e;
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
            },
            name)
        .start();
  }
}
