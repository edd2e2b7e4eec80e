package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what happens to the clock at one moment: figures that re-base it, bunch up, or break it.
 */
final class ClockUpsets implements Detector {
  /**
   * A live server sends a full figure now and then, and that closes whatever gap a healthy clock
   * has.
   */
  private static final int NOTICED_JUMP = ClockDrift.MOST_GAP;

  private static final String NO_NAN = "not isnan(clock.gap) and ";

  /** The figures of one burst can fall into several frames. */
  private static final long BURST_NANOS = 2 * Times.SECOND;

  private final ClockSuspects suspects;
  private final Consumer<Incident> found;
  private @Nullable Reading before;
  private @Nullable Figure last;

  ClockUpsets(ClockSuspects suspects, Consumer<Incident> found) {
    this.suspects = suspects;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    Reading now = Reading.of(frame);
    List<Figure> figures = figures(frame);
    // Those before the first frame are judged against a clock that the server has not set.
    Reading was = before != null ? before : new Reading(frame.nanos(), 0, 0, 3, 3, 0);
    if (now != null && figures.size() > 1 && !Double.isNaN(was.gap())) {
      judge(figures, was, now);
    }
    before = now;
  }

  /** Those of this frame, after the last one before them. */
  private List<Figure> figures(Frame frame) {
    List<Figure> figures = List.of();
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.ServerTime sent) {
        figures =
            figures.isEmpty() ? new ArrayList<>(last == null ? List.of() : List.of(last)) : figures;
        last = new Figure(event.nanos(), sent);
        suspects.add(last);
        figures.add(last);
      }
    }
    return figures;
  }

  private void judge(List<Figure> figures, Reading was, Reading now) {
    double jump =
        now.gameTime() - was.gameTime() - (double) (now.nanos() - was.nanos()) / 1e9 * was.rate();
    long nanos = figures.get(figures.size() - 1).nanos();
    List<String> details =
        figures.subList(Math.max(figures.size() - 5, 0), figures.size()).stream()
            .map(Figure::toString)
            .toList();
    List<Figure> bunched =
        following(figures, (figure, earlier) -> figure.bunched(earlier, was.serverRate()));
    String look = Incident.at(now.nanos());
    if (Double.isNaN(now.gap())) {
      found.accept(
          new Incident(
              Kind.CLOCK_NAN,
              nanos,
              nanos,
              0,
              "The clock became NaN, and stays so until the next login.",
              details,
              look,
              Grade.never("isnan(clock.gap)"),
              Leads.of(() -> bunched.isEmpty() ? List.of() : List.of(together(bunched)))));
    } else if (was.set() && Math.abs(jump) > 0.01) {
      List<Figure> rebasing = following(figures, Figure::rebases);
      found.accept(
          new Incident(
              Kind.CLOCK_REBASE,
              nanos,
              nanos,
              Math.abs(jump),
              "The clock jumped " + Reading.gameSpan(jump) + (jump > 0 ? " ahead." : " back."),
              details,
              look,
              Math.abs(jump) > NOTICED_JUMP
                  ? Grade.never(
                      NO_NAN
                          + "prev(clock.sgtime) != 0 and abs(clock.gtime - prev(clock.gtime) - (t -"
                          + " prev(t)) * prev(clock.ctimefac)) > "
                          + NOTICED_JUMP)
                  : Grade.NOTE,
              Leads.of(
                  () ->
                      rebasing.isEmpty()
                          ? List.of()
                          : suspects.withRate(rebase(rebasing, was), nanos))));
    } else if (!bunched.isEmpty()) {
      double rise = now.serverRate() / was.serverRate();
      found.accept(
          new Incident(
              Kind.MESSAGE_BURST,
              nanos,
              nanos,
              now.serverRate(),
              "Late server times (tm) came together, and the client's estimate of the"
                  + " server's rate went from "
                  + Numbers.rounded(was.serverRate(), 2)
                  + " to "
                  + Numbers.rounded(now.serverRate(), 2)
                  + ".",
              details,
              look,
              rise > 1.02 && before != null
                  ? Grade.never(NO_NAN + "clock.stimefac / prev(clock.stimefac) > 1.02")
                  : Grade.NOTE,
              Leads.of(() -> suspects.withRate(together(bunched), nanos))));
    }
  }

  /** Those that pass a test of a figure and the one before it. */
  private static List<Figure> following(List<Figure> figures, BiPredicate<Figure, Figure> test) {
    return IntStream.range(1, figures.size())
        .filter(i -> test.test(figures.get(i), figures.get(i - 1)))
        .mapToObj(figures::get)
        .toList();
  }

  private static Suspect together(List<Figure> bunched) {
    Finding.Span span = Figure.span(bunched);
    return new Suspect(
        "server times came together at " + span,
        new FigureRemovals.Bunch(span.fromNanos() - BURST_NANOS, span.toNanos() + BURST_NANOS));
  }

  private static Suspect rebase(List<Figure> rebasing, Reading was) {
    Finding.Span span = Figure.span(rebasing);
    return new Suspect(
        "the server time (tm) at "
            + span
            + (rebasing.get(0).sent().incremental()
                ? " was over " + Figure.MOST_ADVANCE + " game seconds from the last"
                : " was not incremental"),
        new FigureRemovals.Rebase(span.fromNanos(), span.toNanos(), was.serverRate()));
  }
}
