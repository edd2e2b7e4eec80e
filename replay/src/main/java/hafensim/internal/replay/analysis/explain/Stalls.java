package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import java.util.List;
import java.util.function.Consumer;

/** Finds long frames, and frames that stop while the session goes on. */
final class Stalls implements Detector {
  private static final long NOTICED_NANOS = Times.SECOND / 2;
  private static final long FAULTY_NANOS = Times.SECOND;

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
      LongFrame longFrame = new LongFrame(lastNanos, frame.nanos());
      suspects.add(longFrame, cause);
      Leads leads =
          new Leads(
              Long.toString(frame.nanos()), () -> List.of(new Suspect(cause, longFrame)), null);
      report(frame.nanos(), ".", Incident.at(frame.nanos()), leads);
    }
    lastNanos = frame.nanos();
    mayBeOver = frame.nextNanos() == Frame.UNKNOWN;
  }

  /** Takes the end of a log that was replayed with no crash. */
  void logEnds(long endNanos) {
    if (mayBeOver && endNanos - lastNanos > FAULTY_NANOS) {
      report(endNanos, ", until the log ends.", "--at end", Leads.NONE);
    }
  }

  private void report(long toNanos, String ending, String look, Leads leads) {
    long length = toNanos - lastNanos;
    found.accept(
        new Incident(
            Kind.FRAME_STALL,
            lastNanos,
            toNanos,
            (double) length,
            "The game froze for " + Numbers.time(length) + ending,
            List.of(),
            look,
            length > FAULTY_NANOS ? Grade.FAULT_OF_THE_INPUT : Grade.NOTE,
            leads));
  }
}
