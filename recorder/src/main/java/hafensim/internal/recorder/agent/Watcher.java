package hafensim.internal.recorder.agent;

import hafensim.internal.sim.input.Observed;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The recorder's second thread. It samples slow frames, follows the collector, and looks for new
 * threads. Unlike the writer, it never waits for the disk.
 */
final class Watcher {
  private static final long LEAST_PAUSE_NANOS = 15_000_000;
  private static final long LEAST_STANDSTILL_NANOS = 250_000_000;

  private final Collection<Tap> sessions;
  private final Map<Tap, Sampler> samplers = new WeakHashMap<>();

  /** The pauses vary, or they could keep step with a steady frame and see one part of it only. */
  private final SplittableRandom jitter = new SplittableRandom(1);

  private final @Nullable Management management =
      means() == Observed.Means.ALL ? new Management() : null;

  private Watcher(Collection<Tap> sessions) {
    this.sessions = sessions;
  }

  /** One launcher's Java has only the modules that its client needs. */
  static Observed.Means means() {
    return ModuleLayer.boot().findModule("java.management").isPresent()
        ? Observed.Means.ALL
        : Observed.Means.STACKS;
  }

  /** A thread sees only its own group's threads, so this is not for a client's thread to call. */
  static Thread unstarted(Collection<Tap> sessions, Consumer<String> giveUp) {
    Thread thread =
        new Thread(
            () -> {
              try {
                new Watcher(sessions).run();
              } catch (RuntimeException | LinkageError e) {
                giveUp.accept("it hit a bug of its own: " + e);
              }
            },
            "hafensim watcher");
    thread.setDaemon(true);
    return thread;
  }

  private void run() {
    for (long before = System.nanoTime(); ; ) {
      LockSupport.parkNanos(jitter.nextLong(LEAST_PAUSE_NANOS, 2 * LEAST_PAUSE_NANOS));
      try {
        before = look(before);
      } catch (OutOfMemoryError e) {
        // The game is about to fail too, and that is what its log should tell.
        before = System.nanoTime();
      }
    }
  }

  private long look(long before) {
    Observed.Collection collection = management == null ? null : management.collection();
    long now = System.nanoTime();
    long unexplained = now - before - (collection == null ? 0 : collection.pauseNanos());
    if (!sessions.isEmpty()) {
      Failures.standInFront();
    }
    for (Tap tap : sessions) {
      if (collection != null) {
        tap.add(new Note.Seen(tap.now(), collection));
      }
      if (unexplained >= LEAST_STANDSTILL_NANOS) {
        tap.add(new Note.Seen(tap.now(), new Observed.Standstill(unexplained)));
      }
      // What the thread does just after a pause says nothing of that pause.
      if (now - before < Observed.SLOW_FRAME_NANOS) {
        sample(tap);
      }
    }
    return now;
  }

  private void sample(Tap tap) {
    Pace.Now frame = tap.frames.pace.now();
    long nanos = tap.now();
    if (frame == null
        || tap.closed
        || !samplers.computeIfAbsent(tap, key -> new Sampler()).isDue(frame, nanos)
        || ticksOthers(tap, frame)) {
      return;
    }
    List<ThreadLook> threads =
        management == null
            ? List.of(ThreadLook.of(frame.thread()))
            : management.withOwners(frame.thread());
    if (frame.thread().isAlive() && !threads.isEmpty() && frame.equals(tap.frames.pace.now())) {
      tap.add(new Note.Sampled(frame.beganNanos(), nanos - frame.beganNanos(), threads));
    }
  }

  /** A fork with several sessions may leave one aside, while its frames go on. */
  private boolean ticksOthers(Tap tap, Pace.Now frame) {
    for (Tap other : sessions) {
      Pace.Now theirs = other.frames.pace.now();
      if (theirs != null
          && theirs.thread().equals(frame.thread())
          && other.header.originNanos() + theirs.beganNanos() - theirs.lastLengthNanos()
              > tap.header.originNanos() + frame.beganNanos()) {
        return true;
      }
    }
    return false;
  }
}
