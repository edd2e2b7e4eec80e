package hafensim.internal.replay.engine;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Topic;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Tells the user how much longer a slow replay will take, and how to make it quicker. */
final class TimeLeft {
  static final TimeLeft SILENT = new TimeLeft(null, () -> 0, () -> 0);

  private static final long FIRST_NANOS = 10 * Times.SECOND;
  private static final long APART_NANOS = 30 * Times.SECOND;

  private final @Nullable Consumer<String> say;
  private final LongSupplier logEnd;
  private final LongSupplier clock;
  private long untilNanos = Frame.END;
  private String advice = "";
  private long endNanos = -1;

  /** The machine's time and the session's at the last look, and when the next is due. */
  private long lookedAt;

  private long lookedNanos;
  private long dueAt;

  /**
   * Starts to count.
   *
   * @param logEnd reads the log again, so it is asked only once the replay has been slow
   */
  TimeLeft(@Nullable Consumer<String> say, LongSupplier logEnd, LongSupplier clock) {
    this.say = say;
    this.logEnd = logEnd;
    this.clock = clock;
    lookedAt = clock.getAsLong();
    dueAt = lookedAt + FIRST_NANOS;
  }

  /** Takes the topics that the command reads, and the part that it was narrowed to. */
  void expect(long lastNanos, Set<Topic> read, Only only) {
    untilNanos = lastNanos;
    advice = advice(read, only);
  }

  private static String advice(Set<Topic> read, Only only) {
    if (read.contains(Topic.INTERFACE)) {
      return "";
    } else if (only.leavesOut(Topic.OBJECTS) || !only.gobs().isEmpty() || read.isEmpty()) {
      return only.withInterface() && !only.isAll()
          ? "; it is much faster without interface in --only"
          : "";
    }
    String leftOut = only.withInterface() ? ", and leaves out the interface and drawing" : "";
    return read.contains(Topic.OBJECTS)
        ? "; --only clock,sky,weather or --only gob:ID is much faster" + leftOut
        : "; --only " + Only.of(read) + " is much faster" + leftOut;
  }

  void reached(long nanos) {
    if (lookedNanos == 0 && say != null) {
      // The first frame also pays for the client's start.
      lookedAt = clock.getAsLong();
      lookedNanos = nanos;
      dueAt = Math.max(dueAt - lookedAt, FIRST_NANOS / 2) + lookedAt;
    }
    // The few frames in which a login's objects arrive say little of the rest.
    if (say == null || clock.getAsLong() - dueAt < 0 || nanos - lookedNanos < Times.SECOND) {
      return;
    }
    long now = clock.getAsLong();
    endNanos = endNanos < 0 ? Math.min(logEnd.getAsLong(), untilNanos) : endNanos;
    long left =
        (long)
            ((double) (now - lookedAt)
                / (double) (nanos - lookedNanos)
                * (double) (endNanos - nanos));
    if (left > FIRST_NANOS) {
      say.accept(
          "at "
              + rough(nanos)
              + " of "
              + rough(endNanos)
              + ", with about "
              + rough(left)
              + " left"
              + advice);
    }
    lookedAt = now;
    lookedNanos = nanos;
    dueAt = now + APART_NANOS;
  }

  private static String rough(long nanos) {
    long seconds = nanos / Times.SECOND;
    return seconds < 120 ? seconds + "s" : seconds / 60 + "m";
  }
}
