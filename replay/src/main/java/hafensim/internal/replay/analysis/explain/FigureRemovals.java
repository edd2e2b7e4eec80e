package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways to take something out of the server's clock figures. */
final class FigureRemovals {
  private FigureRemovals() {}

  /** Of the figures in a span that came within a second of the last, only the first is left. */
  record Bunch(long fromNanos, long toNanos) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          fromNanos,
          (figure, last, moved) ->
              figure.nanos() <= toNanos && figure.secondsAfter(last) < 1 ? null : figure);
    }
  }

  /**
   * The figures of a span are left out, but for the one that ends it.
   *
   * @param step the game seconds that the server's clock gained in the span, which are taken back
   */
  record Unevenness(long fromNanos, long toNanos, double step) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          fromNanos,
          (figure, last, moved) -> figure.nanos() < toNanos ? null : figure.movedBy(-step));
    }
  }

  /** The figures of a span follow on from the last, and none of them sets the clock at once. */
  record Rebase(long fromNanos, long toNanos, double rate) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          fromNanos,
          (figure, last, moved) ->
              figure.nanos() > toNanos
                  ? figure.movedBy(moved)
                  : new Figure(
                      figure.nanos(),
                      new Input.ServerTime(
                          true,
                          last.sent().gameTime() + moved + rate * figure.secondsAfter(last))));
    }
  }

  /**
   * The server's clock runs at the usual rate in a span in which it ran at another.
   *
   * @param steps the times of the figures that stepped, and have to keep their steps
   */
  record Rate(ServerRate odd, Set<Long> steps) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          odd.fromNanos() + 1,
          (figure, last, moved) ->
              figure.movedBy(
                  figure.nanos() > odd.toNanos() ? moved : moved - excess(figure, last)));
    }

    /** Going by the advance, and not by the time of arrival, keeps a late figure late. */
    private double excess(Figure figure, Figure last) {
      double seconds =
          odd.rate() < 1 || steps.contains(figure.nanos())
              ? figure.secondsAfter(last)
              : figure.advance(last) / odd.rate();
      return (odd.rate() - ServerRate.USUAL) * seconds;
    }
  }

  private interface Change {
    /**
     * Gives null to leave the figure out.
     *
     * @param last the figure before it, as the log has it
     * @param moved the game seconds by which the last that was kept was moved
     */
    @Nullable Figure of(Figure figure, Figure last, double moved);
  }

  /** The session's first figure is never changed. */
  private static Source edit(Source source, long fromNanos, Change change) {
    return source.edited(
        () ->
            new Edit() {
              private @Nullable Figure last;
              private double moved;

              @Override
              public void pass(Event event, Consumer<Event> out) {
                boolean early = event.nanos() < fromNanos;
                if (event.input() instanceof Input.ServerTime sent) {
                  Figure figure = new Figure(event.nanos(), sent);
                  Figure changed = early || last == null ? figure : change.of(figure, last, moved);
                  last = figure;
                  if (changed != null) {
                    moved = changed.advance(figure);
                    out.accept(event.with(changed.sent()));
                  }
                } else if (early || !(event.input() instanceof Input.ClockRace)) {
                  // A race's outcome would put the clock back to where it was in the session.
                  out.accept(event);
                }
              }
            });
  }
}
