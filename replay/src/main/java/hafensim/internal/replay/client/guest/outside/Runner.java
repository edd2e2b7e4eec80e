package hafensim.internal.replay.client.guest.outside;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The real thread that runs one {@link ClientThread}'s code, and only when it is its turn. */
final class Runner extends Thread {
  /** Unwinds a thread when its session is over. */
  static final class SessionOver extends Error {
    private static final long serialVersionUID = 1;

    SessionOver() {
      super(null, null, false, false);
    }
  }

  static final long NEVER = Long.MAX_VALUE;

  /** A thread that catches this many of our errors will never end. */
  private static final int MOST_UNWINDS = 50;

  final ClientThread thread;

  /** How the user is told of it. */
  final String label;

  volatile boolean finished;

  /** Whether it has asked for something that a replay does not have, such as the network. */
  boolean wasRefused;

  /** Whether it is no longer in step, and runs when it likes. */
  volatile boolean loose;

  /** What it waits for. At first that is only its turn. */
  private BooleanSupplier ready = () -> true;

  private boolean interruptible;
  private long dueNanos = NEVER;

  /** The object whose {@code wait} it is in, until it is notified. */
  @Nullable Object awaited;

  /** The same, until it has gone on. */
  private @Nullable Object monitor;

  private final Scheduler scheduler;
  private volatile boolean hasTurn;
  private volatile boolean paused = true;
  private boolean started;
  private int unwinds;

  Runner(Scheduler scheduler, ClientThread thread, String label) {
    super(thread.getThreadGroup(), thread.getName());
    this.scheduler = scheduler;
    this.thread = thread;
    this.label = label;
    setDaemon(true);
    setContextClassLoader(thread.getContextClassLoader());
  }

  /** Null on the guest's own thread, and on one that is not in step. */
  static @Nullable Runner current() {
    return Thread.currentThread() instanceof Runner runner && !runner.loose ? runner : null;
  }

  @Override
  @SuppressWarnings("DoNotCall") // The client's thread is never started itself.
  public void run() {
    Throwable failure = null;
    try {
      thread.run();
    } catch (Throwable e) {
      failure = e;
    } finally {
      scheduler.ended(this, failure);
      finished = true;
      scheduler.turnOver(this);
    }
  }

  boolean canGoOn(long nowNanos) {
    return !loose
        && (dueNanos <= nowNanos || (interruptible && thread.interrupted) || ready.getAsBoolean());
  }

  long dueNanos() {
    return dueNanos;
  }

  boolean hasStarted() {
    return started;
  }

  /** Whether it waits for its turn, and not for something inside the JDK. */
  boolean isPaused() {
    return paused;
  }

  /** Lets it go on. The caller waits for the turn to come back. */
  void giveTurn() {
    Object released = monitor;
    paused = false;
    if (!started) {
      started = true;
      start();
    } else if (released == null) {
      hasTurn = true;
      LockSupport.unpark(this);
    } else {
      synchronized (released) {
        hasTurn = true;
        released.notifyAll();
      }
    }
  }

  /**
   * Gives the turn back until a condition holds or a time comes.
   *
   * @param released an object whose lock this thread gives up meanwhile, as {@code wait} does
   */
  void pause(BooleanSupplier until, long deadlineNanos, @Nullable Object released)
      throws InterruptedException {
    if (!thread.interrupted) {
      waitForTurn(until, deadlineNanos, released, true);
    }
    if (thread.interrupted) {
      thread.interrupted = false;
      throw new InterruptedException();
    }
  }

  void pauseUninterruptibly(BooleanSupplier until) {
    waitForTurn(until, NEVER, null, false);
  }

  private void waitForTurn(
      BooleanSupplier until, long deadlineNanos, @Nullable Object released, boolean wakes) {
    unwindIfOver();
    ready = until;
    dueNanos = deadlineNanos;
    interruptible = wakes;
    monitor = released;
    awaited = released;
    hasTurn = false;
    paused = true;
    scheduler.turnOver(this);
    while (!hasTurn) {
      block(released, 0);
    }
    awaited = null;
    unwindIfOver();
  }

  /** Takes the longest {@code wait} in milliseconds, where 0 is for ever. */
  @SuppressWarnings("WaitNotInLoop") // The caller has the loop.
  static void block(@Nullable Object released, long millis) {
    try {
      if (released == null) {
        LockSupport.park();
      } else {
        released.wait(millis);
      }
    } catch (InterruptedException byItsGroup) {
      // Only a turn wakes it.
    }
    Thread.interrupted();
  }

  private void unwindIfOver() {
    if (!scheduler.isOver()) {
      return;
    } else if (++unwinds <= MOST_UNWINDS) {
      throw new SessionOver();
    }
    loose = true;
    scheduler.turnOver(this);
    while (true) {
      block(null, 0);
    }
  }
}
