package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.privacy.CodeNames;
import hafensim.internal.sim.input.Observed;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Notes the exceptions that end a frame, a task or a thread. A fork may have its own handler for
 * them, so the agent's handler runs first and then calls the fork's.
 */
final class Failures {
  /** A fork may catch an error and meet it again in every frame. */
  private static final int MOST_ALIKE = 3;

  private static final int MOST_KINDS = 100;

  private static final long WAIT_MILLIS = 20;
  private static final long MOST_WAITS = WriterThread.LAST_WAIT_MILLIS / WAIT_MILLIS;

  /** Calls the handler that it replaced, or with none does what the JVM would. */
  private static final class Handler implements Thread.UncaughtExceptionHandler {
    private final Thread.@Nullable UncaughtExceptionHandler next;

    Handler(Thread.@Nullable UncaughtExceptionHandler next) {
      this.next = next;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      Hooks.threadFailed(thrown);
      if (next != null) {
        next.uncaughtException(thread, thrown);
      } else {
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        thrown.printStackTrace(System.err);
      }
    }
  }

  /** One exception passes several hooks on its way out. */
  private final Set<Throwable> seen = Collections.newSetFromMap(new WeakHashMap<>());

  /** Threads come and go, and a fork may set a handler at any time, so this is called often. */
  static void standInFront() {
    Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
    if (!(usual instanceof Handler)) {
      Thread.setDefaultUncaughtExceptionHandler(new Handler(usual));
    }
    Thread[] threads = new Thread[Thread.activeCount() + 16];
    for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
      Thread.UncaughtExceptionHandler own = thread.getUncaughtExceptionHandler();
      // A plain group ends at the default handler.
      if (own != null && !(own instanceof Handler) && own.getClass() != ThreadGroup.class) {
        thread.setUncaughtExceptionHandler(new Handler(own));
      }
    }
  }

  /** A fork's handler may halt the JVM. The thread is ending, so it costs nothing to hold it up. */
  static void awaitWriting(Collection<Tap> sessions) {
    for (int i = 0;
        i < MOST_WAITS && sessions.stream().anyMatch(tap -> tap.failures.unwritten.get() > 0);
        i++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WAIT_MILLIS));
    }
  }

  /** Tells each session, unless it is how the client ends a thread on purpose. */
  synchronized void note(Observed.Ended ended, Throwable thrown, Collection<Tap> sessions) {
    if (!(thrown instanceof InterruptedException) && seen.add(thrown)) {
      // This thread may be new, and its handler may be about to halt the JVM.
      standInFront();
      for (Tap tap : sessions) {
        boolean ofFrames = ended == Observed.Ended.THREAD && tap.frames.pace.isOnThisThread();
        tap.failed(ofFrames ? Observed.Ended.FRAME : ended, thrown);
      }
    }
  }

  /** One session's count of the failures of each kind. */
  static final class Tally {
    private final Map<List<Object>, Integer> counts = new HashMap<>();

    /** Whether there was one of a kind that could not be kept. */
    volatile boolean passed;

    final AtomicInteger unwritten = new AtomicInteger();

    boolean allows(Throwable thrown) {
      Throwable root = ExceptionUtils.getRootCause(thrown);
      List<Object> kind =
          List.of(root.getClass(), Stream.of(root.getStackTrace()).limit(MOST_ALIKE).toList());
      if (counts.size() == MOST_KINDS && !counts.containsKey(kind)) {
        passed = true;
        return false;
      }
      return counts.merge(kind, 1, (count, one) -> Math.min(count + one, MOST_ALIKE + 1))
          <= MOST_ALIKE;
    }
  }

  static Observed.Failure describe(Observed.Ended ended, Throwable thrown, CodeNames names) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(thrown);
    // The first and the last say the most.
    while (chain.size() > Observed.MOST_STACKS) {
      chain.remove(1);
    }
    return new Observed.Failure(
        ended,
        chain.stream()
            .map(
                each ->
                    new Observed.Thrown(
                        names.ofClass(each.getClass().getName()),
                        names.ofStack(List.of(each.getStackTrace()), true)))
            .toList());
  }
}
