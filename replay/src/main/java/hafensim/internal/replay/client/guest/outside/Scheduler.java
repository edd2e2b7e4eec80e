package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.sim.BadInput;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs a client's threads one at a time, in the order in which they were started. Each runs until
 * it waits or sleeps, and the turn then comes back to the guest's own thread.
 */
public final class Scheduler {
  /** The name that every client gives to the thread of its loop. */
  private static final String LOOP = "Haven UI thread";

  private static final String MAIN = "Haven main thread";

  /** These serve the sound card, the graphics card or the collector, so they have nothing to do. */
  private static final Pattern OF_THE_OUTSIDE =
      Pattern.compile(
          "(Haven|Dummy) audio player|Render thread|Finalization thread|Deadlock watchdog");

  /** The name of a real thread that a timer or a held pool must have, and that ends at once. */
  static final String IDLE = "hafensim idle";

  /** Swing's have no window to serve. */
  private static final Pattern WITHOUT_CLIENT_CODE = Pattern.compile("AWT-.*|TimerQueue|" + IDLE);

  /** Threads that only wake each other would never give the turn up. */
  private static final int MOST_ROUNDS = 1000;

  final Pools pools;
  final ThreadNotes notes = new ThreadNotes();
  private final Thread guest = Thread.currentThread();
  private final List<Runner> runners = new CopyOnWriteArrayList<>();
  private final Set<ThreadGroup> groups = new LinkedHashSet<>();

  /** Those of the JDK and of an agent, which were there before the client. */
  private final Set<Thread> before = allInOurGroup();

  private volatile @Nullable Runner running;
  private final AtomicLong turns = new AtomicLong();
  private @Nullable Runner loop;
  private @Nullable Throwable failure;
  private @Nullable Object releasedByGuest;
  private boolean timePasses;
  private boolean reportsDeaths;
  private volatile boolean over;

  Scheduler(Pools pools) {
    this.pools = pools;
  }

  Runner add(ClientThread thread) {
    Runner runner = new Runner(this, thread, ThreadNotes.label(thread));
    if (over || OF_THE_OUTSIDE.matcher(thread.getName()).matches()) {
      runner.finished = true;
      return runner;
    }
    if (loop == null && thread.getName().equals(LOOP)) {
      loop = runner;
    } else if (!thread.getName().equals(MAIN) && !thread.getName().equals(Pools.WORKER)) {
      notes.ranInStep(runner.label);
    }
    runners.add(runner);
    return runner;
  }

  /** Runs the client's {@code main} on a thread of its own. */
  public void startMain(Runnable main, ClassLoader loader) {
    ClientThread thread = new ClientThread(main, MAIN);
    thread.setContextClassLoader(loader);
    thread.start();
  }

  /** From now on the client's sleeping threads wake when their time comes. */
  public void letTimePass() {
    timePasses = true;
  }

  /**
   * From now on a thread that dies has crashed the client. One that dies as it starts has more
   * likely missed an address or a device.
   */
  public void reportDeaths() {
    reportsDeaths = true;
  }

  /** Whether the client's first frame has ended. */
  boolean isInTheGame() {
    return reportsDeaths;
  }

  /** Wakes each sleeping thread at its own time, up to just before this one. */
  public void passTimeUntil(long clientNanos) {
    while (timePasses) {
      long due = Runner.NEVER;
      for (Runner runner : runners) {
        due = runner.loose ? due : Math.min(due, runner.dueNanos());
      }
      if (due >= clientNanos) {
        return;
      }
      Time.set(Math.max(due, Time.now()));
      settle();
    }
  }

  /** Runs the pools' tasks, and each thread that can go on. Throws what a thread died of. */
  public void settle() {
    pools.run();
    for (int round = 0; round < MOST_ROUNDS && runRound(); round++) {
      pools.run();
    }
  }

  private boolean runRound() {
    long now = timePasses ? Time.now() : Long.MIN_VALUE;
    boolean any = false;
    for (int i = 0; i < runners.size(); i++) {
      Runner runner = runners.get(i);
      if (runner.canGoOn(now)) {
        run(runner);
        i -= runner.finished ? 1 : 0;
        any = true;
      }
    }
    return any;
  }

  /**
   * Runs all that can run until a condition holds. Time stands still meanwhile, so sleepers are
   * woken early if nothing else helps.
   *
   * @return false if it never holds
   */
  public boolean settleUntil(BooleanSupplier condition) {
    settle();
    for (int round = 0; round < MOST_ROUNDS && !condition.getAsBoolean(); round++) {
      pools.held.clientWaits();
      wakeSleepers();
      settle();
    }
    return condition.getAsBoolean();
  }

  private void wakeSleepers() {
    for (Runner sleeper : runners) {
      if (sleeper.dueNanos() != Runner.NEVER && !sleeper.loose && !sleeper.finished) {
        run(sleeper);
      }
    }
  }

  /**
   * A loader's task on the guest's own thread waits for another thread.
   *
   * @param released an object whose lock the guest gives up meanwhile, as {@code wait} does
   */
  void runOthers(BooleanSupplier condition, @Nullable Object released) {
    pools.held.clientWaits();
    Object outer = releasedByGuest;
    releasedByGuest = released;
    try {
      long before = turns();
      settle();
      if (turns() == before && !condition.getAsBoolean()) {
        wakeSleepers();
      }
    } finally {
      releasedByGuest = outer;
    }
  }

  private void run(Runner runner) {
    running = runner;
    turns.incrementAndGet();
    runner.giveTurn();
    while (runner.equals(running)) {
      Runner.block(releasedByGuest, 1);
    }
    if (runner.finished) {
      runners.remove(runner);
    }
    Throwable thrown = failure;
    if (thrown != null) {
      failure = null;
      throw ExceptionUtils.asRuntimeException(thrown);
    }
  }

  void turnOver(Runner runner) {
    if (runner.equals(running)) {
      running = null;
      LockSupport.unpark(guest);
    }
  }

  void ended(Runner runner, @Nullable Throwable thrown) {
    if (thrown == null || over) {
      return;
    } else if (runner.equals(loop) || runner.label.equals(MAIN) || thrown instanceof BadInput) {
      failure = thrown;
    } else if (reportsDeaths && !runner.wasRefused && !runner.loose) {
      failure = thrown;
    } else {
      notes.died(runner.label, thrown, runner.wasRefused);
    }
  }

  boolean isLoop(@Nullable Runner runner) {
    return runner != null && runner.equals(loop);
  }

  /** Ends the wait of the first thread that is in this object's {@code wait}, or of all. */
  void wake(Object monitor, boolean all) {
    for (int i = 0; i < runners.size(); i++) {
      Runner runner = runners.get(i);
      if (isSame(runner.awaited, monitor)) {
        runner.awaited = null;
        if (!all) {
          return;
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // A lock belongs to one object.
  private static boolean isSame(@Nullable Object a, Object b) {
    return a == b;
  }

  /** The thread whose turn it is. */
  public Thread working() {
    Runner runner = running;
    return runner == null ? guest : runner;
  }

  /** The stack of the first thread that has the name of the client's loop or main thread. */
  public StackTraceElement[] stackOf(boolean theLoop) {
    return runners.stream()
        .filter(each -> theLoop ? isLoop(each) : each.label.equals(MAIN))
        .findFirst()
        .map(Thread::getStackTrace)
        .orElse(new StackTraceElement[0]);
  }

  long turns() {
    return turns.get();
  }

  List<Runner> runners() {
    return runners;
  }

  /** Lets a thread run when it likes, since it holds up the others. Any thread may call this. */
  void letLoose(Runner runner, String why) {
    notes.ranLoose(runner.label, why);
    runner.loose = true;
    if (runner.isPaused()) {
      runner.giveTurn();
    } else {
      turnOver(runner);
    }
  }

  /** The JDK's own threads are in the group above ours. */
  static Set<Thread> allInOurGroup() {
    Thread[] all = new Thread[Thread.activeCount() + 1];
    return Set.of(Arrays.copyOf(all, Thread.enumerate(all)));
  }

  /** Notes the threads that the JDK has started for the client, which take no turns. */
  void lookForOthers() {
    startedByTheJdk()
        .forEach(thread -> notes.ranLoose(ThreadNotes.label(thread), "the JDK started it"));
  }

  List<Thread> startedByTheJdk() {
    return allInOurGroup().stream()
        .filter(
            thread ->
                !(thread instanceof Runner)
                    && !before.contains(thread)
                    && !WITHOUT_CLIENT_CODE.matcher(thread.getName()).matches())
        .toList();
  }

  boolean isOver() {
    return over;
  }

  void note(ThreadGroup group) {
    groups.add(group);
  }

  /** Unwinds each thread, and gives whether all have ended. */
  boolean end() throws InterruptedException {
    over = true;
    runners.removeIf(runner -> !runner.hasStarted());
    for (Runner runner : runners) {
      if (!runner.loose && !runner.finished) {
        run(runner);
        runner.join(runner.finished ? 0 : 1);
      }
    }
    groups.forEach(Scheduler::destroy);
    return runners.isEmpty();
  }

  /** Before Java 19 a parent holds its groups for ever, and with them all the client's classes. */
  @SuppressWarnings("removal")
  private static void destroy(ThreadGroup group) {
    if (!group.isDestroyed() && group.activeCount() == 0) {
      group.destroy();
    }
  }
}
