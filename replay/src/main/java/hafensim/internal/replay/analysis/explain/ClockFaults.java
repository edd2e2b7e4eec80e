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

/** Finds sudden changes of the clock: updates that re-base it, arrive in a burst, or break it. */
final class ClockFaults implements Detector {
  /**
   * A live server sends a full clock update now and then, and that closes whatever gap a healthy
   * clock has.
   */
  private static final int NOTICED_JUMP = ClockDrift.MOST_GAP;

  private static final String NO_NAN = "not isnan(clock.gap) and ";

  /** The clock updates of one burst can fall into several frames. */
  private static final long BURST_NANOS = 2 * Times.SECOND;

  private final ClockSuspects suspects;
  private final Consumer<Incident> found;
  private @Nullable Reading before;
  private @Nullable ClockUpdate last;

  ClockFaults(ClockSuspects suspects, Consumer<Incident> found) {
    this.suspects = suspects;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    Reading now = Reading.of(frame);
    List<ClockUpdate> updates = updates(frame);
    // Those before the first frame are judged against a clock that the server has not set.
    Reading was = before != null ? before : new Reading(frame.nanos(), 0, 0, 3, 3, 0);
    if (now != null && updates.size() > 1 && !Double.isNaN(was.gap())) {
      judge(updates, was, now);
    }
    before = now;
  }

  /** Those of this frame, after the last one before them. */
  private List<ClockUpdate> updates(Frame frame) {
    List<ClockUpdate> updates = List.of();
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.ServerTime sent) {
        updates =
            updates.isEmpty() ? new ArrayList<>(last == null ? List.of() : List.of(last)) : updates;
        last = new ClockUpdate(event.nanos(), sent);
        suspects.add(last);
        updates.add(last);
      }
    }
    return updates;
  }

  private void judge(List<ClockUpdate> updates, Reading was, Reading now) {
    double jump =
        now.gameTime() - was.gameTime() - (double) (now.nanos() - was.nanos()) / 1e9 * was.rate();
    long nanos = updates.get(updates.size() - 1).nanos();
    List<String> details =
        updates.subList(Math.max(updates.size() - 5, 0), updates.size()).stream()
            .map(ClockUpdate::toString)
            .toList();
    List<ClockUpdate> bunched =
        following(updates, (update, earlier) -> update.bunched(earlier, was.serverRate()));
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
              CauseHints.of(() -> bunched.isEmpty() ? List.of() : List.of(together(bunched)))));
    } else if (was.set() && Math.abs(jump) > 0.01) {
      List<ClockUpdate> rebasing = following(updates, ClockUpdate::rebases);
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
              CauseHints.of(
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
              CauseHints.of(() -> suspects.withRate(together(bunched), nanos))));
    }
  }

  /** Those that pass a test of a clock update and the one before it. */
  private static List<ClockUpdate> following(
      List<ClockUpdate> updates, BiPredicate<ClockUpdate, ClockUpdate> test) {
    return IntStream.range(1, updates.size())
        .filter(i -> test.test(updates.get(i), updates.get(i - 1)))
        .mapToObj(updates::get)
        .toList();
  }

  private static Suspect together(List<ClockUpdate> bunched) {
    Finding.Span span = ClockUpdate.span(bunched);
    return new Suspect(
        "server times came together at " + span,
        new ClockUpdateRemovals.Bunch(
            span.fromNanos() - BURST_NANOS, span.toNanos() + BURST_NANOS));
  }

  private static Suspect rebase(List<ClockUpdate> rebasing, Reading was) {
    Finding.Span span = ClockUpdate.span(rebasing);
    return new Suspect(
        "the server time (tm) at "
            + span
            + (rebasing.get(0).sent().incremental()
                ? " was over " + ClockUpdate.MOST_ADVANCE + " game seconds from the last"
                : " was not incremental"),
        new ClockUpdateRemovals.Rebase(span.fromNanos(), span.toNanos(), was.serverRate()));
  }
}
