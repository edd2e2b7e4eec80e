package hafensim.internal.replay.explain;

import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.text.InputText;
import hafensim.internal.replay.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what happens to the clock at one moment: long frames, and figures that re-base it, bunch
 * up, or break it.
 */
final class ClockUpsets implements Detector {
  private static final long NOTICED_STALL = Times.SECOND / 2;

  /**
   * A live server sends a full figure now and then, and that closes whatever gap a healthy clock
   * has.
   */
  private static final int NOTICED_JUMP = ClockDrift.MOST_GAP;

  /**
   * A figure that is this many game seconds from where the client expected it is worth naming as a
   * cause.
   */
  private static final double SURPRISE = 5;

  private static final String NO_NAN = "not isnan(clock.gap) and ";
  private static final int MOST_RECENT = 3;

  /** How long an upset goes on mattering, since the rates take minutes to settle. */
  private static final long MEMORY = 180 * Times.SECOND;

  private record Figure(long nanos, Input.ServerTime sent) {
    @Override
    public String toString() {
      return "at " + Times.format(nanos) + ": " + new InputText(Map.of()).of(sent);
    }
  }

  private record Upset(long nanos, String text) {}

  private final Consumer<Incident> found;
  private final Deque<Upset> recent = new ArrayDeque<>();
  private @Nullable Reading before;
  private long beforeNanos;
  private @Nullable Figure last;

  /** The figure from which the server's clock has run evenly. */
  private @Nullable Figure base;

  ClockUpsets(Consumer<Incident> found) {
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    if (frame.number() > 1 && frame.nanos() - beforeNanos > NOTICED_STALL) {
      stalled(frame);
    }
    Reading now = Reading.of(frame);
    List<Figure> figures = figures(frame);
    // Those before the first frame are judged against a clock that the server has not set.
    Reading was = before != null ? before : new Reading(frame.nanos(), 0, 0, 3, 3, 0);
    if (now != null && figures.size() > 1 && !Double.isNaN(was.gap())) {
      judge(figures, was, now);
    }
    before = now;
    beforeNanos = frame.nanos();
  }

  /** Those of this frame, after the last one before them. */
  private List<Figure> figures(Frame frame) {
    List<Figure> figures = List.of();
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.ServerTime sent) {
        figures =
            figures.isEmpty() ? new ArrayList<>(last == null ? List.of() : List.of(last)) : figures;
        last = new Figure(event.nanos(), sent);
        base = base == null ? last : base;
        figures.add(last);
      }
    }
    return figures;
  }

  private void stalled(Frame frame) {
    long length = frame.nanos() - beforeNanos;
    String cause =
        "frame "
            + frame.number()
            + ", at "
            + Numbers.time(frame.nanos())
            + ", was "
            + Numbers.time(length)
            + " long";
    remember(frame.nanos(), cause);
    found.accept(
        new Incident(
            Kind.FRAME_STALL,
            beforeNanos,
            frame.nanos(),
            (double) length,
            "The game froze for " + Numbers.time(length) + ".",
            List.of(cause),
            Incident.at(frame.nanos()),
            length > Times.SECOND ? Incident.never("t - prev(t) > 1") : Incident.NO_FAULT));
  }

  private void judge(List<Figure> figures, Reading was, Reading now) {
    double jump =
        now.gameTime() - was.gameTime() - (double) (now.nanos() - was.nanos()) / 1e9 * was.rate();
    long nanos = figures.get(figures.size() - 1).nanos();
    List<String> causes =
        figures.subList(Math.max(figures.size() - 5, 0), figures.size()).stream()
            .map(Figure::toString)
            .toList();
    String look = Incident.at(now.nanos());
    if (Double.isNaN(now.gap())) {
      found.accept(
          new Incident(
              Kind.CLOCK_NAN,
              nanos,
              nanos,
              0,
              "The clock became NaN, and stays so until the next login.",
              causes,
              look,
              Incident.never("isnan(clock.gap)")));
    } else if (was.set() && Math.abs(jump) > 0.01) {
      base = last;
      remember(nanos, "the clock was re-based at " + Numbers.time(nanos));
      found.accept(
          new Incident(
              Kind.CLOCK_REBASE,
              nanos,
              nanos,
              Math.abs(jump),
              "The clock jumped " + Reading.gameSpan(jump) + (jump > 0 ? " ahead." : " back."),
              causes,
              look,
              Math.abs(jump) > NOTICED_JUMP
                  ? Incident.never(
                      NO_NAN
                          + "prev(clock.sgtime) != 0 and abs(clock.gtime - prev(clock.gtime) - (t -"
                          + " prev(t)) * prev(clock.ctimefac)) > "
                          + NOTICED_JUMP)
                  : Incident.NO_FAULT));
    } else if (IntStream.range(1, figures.size())
        .anyMatch(i -> bunched(figures.get(i - 1), figures.get(i), was))) {
      double rise = now.serverRate() / was.serverRate();
      remember(nanos, "late figures came together at " + Numbers.time(nanos));
      found.accept(
          new Incident(
              Kind.MESSAGE_BURST,
              nanos,
              nanos,
              now.serverRate(),
              "Late clock figures came together, and the client's idea of the server's rate went"
                  + " from "
                  + Numbers.rounded(was.serverRate(), 2)
                  + " to "
                  + Numbers.rounded(now.serverRate(), 2)
                  + ".",
              causes,
              look,
              rise > 1.02 && before != null
                  ? Incident.never(NO_NAN + "clock.stimefac / prev(clock.stimefac) > 1.02")
                  : Incident.NO_FAULT));
    } else if (was.set()
        && Math.abs(now.gap() - was.gap()) > SURPRISE
        && now.nanos() - was.nanos() <= NOTICED_STALL) {
      double surprise = now.gap() - was.gap();
      // A server that is merely fast surprises the client a little with every figure.
      if (Math.abs(surprise) > ClockDrift.MOST_GAP) {
        base = last;
      }
      remember(
          nanos,
          "the figure at "
              + Numbers.time(nanos)
              + " was "
              + Reading.gameSpan(surprise)
              + (surprise > 0 ? " ahead of" : " behind")
              + " what the client expected");
    }
  }

  /** Whether it came within a second of the last, though it was sent much longer after that. */
  private static boolean bunched(Figure earlier, Figure later, Reading was) {
    double apart = (double) (later.nanos() - earlier.nanos()) / 1e9;
    double advance = later.sent().gameTime() - earlier.sent().gameTime();
    return apart < 1 && advance > 1 && advance <= 500 && advance > 3 * apart * was.serverRate();
  }

  private void remember(long nanos, String text) {
    recent.add(new Upset(nanos, text));
    if (recent.size() > MOST_RECENT) {
      recent.removeFirst();
    }
  }

  /** What may account for a clock that is astray now. */
  List<String> causes(Reading now) {
    List<String> causes = new ArrayList<>();
    if (base != null && last != null && last.nanos() - base.nanos() > 10 * Times.SECOND) {
      double rate =
          (last.sent().gameTime() - base.sent().gameTime())
              / ((double) (last.nanos() - base.nanos()) / 1e9);
      if (Math.abs(rate / now.serverRate() - 1) > 0.05) {
        causes.add(
            "the server's figures rise by "
                + Numbers.rounded(rate, 2)
                + " a second, where at "
                + Numbers.time(now.nanos())
                + " the client expects "
                + Numbers.rounded(now.serverRate(), 2));
      }
    }
    recent.stream()
        .filter(upset -> now.nanos() - upset.nanos() < MEMORY)
        .forEach(upset -> causes.add(upset.text()));
    return causes.isEmpty() && last != null ? List.of("the last figure was " + last) : causes;
  }
}
