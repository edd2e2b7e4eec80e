package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the times when frames stop while the session goes on, and describes the long frames. */
final class Stalls implements Detector {
  static final long NOTICED_NANOS = Times.SECOND / 2;
  static final long FAULTY_NANOS = Times.SECOND;

  /** A healthy client stands still for a while as it loads. */
  private static final long LOADING_NANOS = 5 * Times.SECOND;

  private final ClockSuspects suspects;
  private final Consumer<Incident> found;
  private long lastNanos;
  private boolean mayBeOver;

  Stalls(ClockSuspects suspects, Consumer<Incident> found) {
    this.suspects = suspects;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    long length = frame.nanos() - lastNanos;
    if (frame.number() > 1 && length > NOTICED_NANOS) {
      String cause =
          "frame "
              + frame.number()
              + ", at "
              + Numbers.time(frame.nanos())
              + ", was "
              + Numbers.time(length)
              + " long";
      suspects.add(new LongFrame(lastNanos, frame.nanos()), cause);
    }
    lastNanos = frame.nanos();
    mayBeOver = frame.nextNanos() == Frame.UNKNOWN;
  }

  /** Takes the end of a log that was replayed with no crash. */
  void logEnds(long endNanos) {
    if (mayBeOver && endNanos - lastNanos > FAULTY_NANOS) {
      long length = endNanos - lastNanos;
      found.accept(
          new Incident(
              Kind.FRAME_STALL,
              lastNanos,
              endNanos,
              (double) length,
              "The game froze for " + Numbers.time(length) + ", until the log ends.",
              List.of(),
              "--at end",
              Grade.FAULT_OF_THE_INPUT,
              CauseHints.NONE));
    }
  }

  /** Takes whether the log's recorder took samples. */
  static Optional<Incident> of(SlowFrame frame, boolean sampled) {
    if (frame.length() <= NOTICED_NANOS) {
      return Optional.empty();
    }
    SlowCause slowCause = SlowCause.of(List.of(frame.chief()));
    boolean loading = sampled && frame.loading() && frame.length() <= LOADING_NANOS;
    boolean fault =
        frame.length() > FAULTY_NANOS && !loading && frame.chief().sort() != Holdup.Sort.PACING;
    return Optional.of(
        new Incident(
            Kind.FRAME_STALL,
            frame.fromNanos(),
            frame.toNanos(),
            (double) frame.length(),
            "The game froze for "
                + Numbers.time(frame.length())
                + (loading ? ", as it loaded." : slowCause.briefly()),
            Stream.concat(SlowCause.shares(frame.parts()).stream(), slowCause.details().stream())
                .toList(),
            Incident.at(frame.toNanos()),
            fault ? Grade.FAULT_OF_THE_INPUT : Grade.NOTE,
            slowCause.hints(fault ? frame.chief().subject() : "")));
  }
}
