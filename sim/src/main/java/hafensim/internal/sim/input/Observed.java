package hafensim.internal.sim.input;

import java.util.List;

/**
 * What the recorder saw of a live client's JVM. No replay acts on it. A stack has its top first.
 */
public sealed interface Observed {
  /** A frame that lasts this long is slow, and so is sampled. */
  long SLOW_FRAME_NANOS = 100_000_000;

  int MOST_CALLS = 64;

  /** Of the causes of a failure, or the threads of a sample. */
  int MOST_STACKS = 8;

  /** How much of this a log's recorder could see. */
  enum Means {
    /** It is not a live log, or is of an older release. */
    NONE,
    /** The game's Java had no {@code java.management}, so nothing is known of locks or memory. */
    STACKS,
    ALL
  }

  /**
   * An exception has ended a frame, a loader's task or a thread.
   *
   * @param chain the exception, and then each cause. It is never empty.
   */
  record Failure(Ended ended, List<Thrown> chain) implements Observed {
    public Thrown root() {
      return chain.get(chain.size() - 1);
    }
  }

  enum Ended {
    FRAME,
    TASK,
    THREAD
  }

  /** It has no message, which may hold a name. */
  record Thrown(String type, List<Call> calls) {}

  /**
   * A look at the thread that runs the frames. Its event has the time at which the frame began, and
   * may come before that frame in the log.
   *
   * @param intoNanos how long the frame had lasted
   * @param threads that thread, and then the owner of the lock that each waits for. It is never
   *     empty.
   * @param deadlock whether the last waits for a lock that one of these owns
   */
  record Sample(long intoNanos, List<Doing> threads, boolean deadlock) implements Observed {}

  /**
   * What one thread is at.
   *
   * @param lock the class of the object that it waits for or on; empty if there is none
   */
  record Doing(State state, String lock, List<Call> calls) {}

  enum State {
    RUNNING,
    BLOCKED,
    WAITING
  }

  /**
   * The collector has run, once or more since the last of these.
   *
   * @param pauseNanos how long it stopped the game in all, up to this event's time
   * @param heapBytes what was in use just after
   * @param mostBytes the heap's limit
   * @param whole whether it has also gone through the old objects. If not, some of the heap may be
   *     garbage. G1 frees what it found there over its next few runs.
   */
  record Collection(long pauseNanos, long heapBytes, long mostBytes, boolean whole)
      implements Observed {}

  /**
   * The recorder's own thread did not run for this long either, up to this event's time, and not
   * because of the collector. So the machine was asleep, or far too busy.
   */
  record Standstill(long nanos) implements Observed {}
}
