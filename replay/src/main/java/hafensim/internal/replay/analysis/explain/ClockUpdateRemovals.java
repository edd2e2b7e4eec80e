package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The edits that remove one suspected cause from the server's clock updates. */
final class ClockUpdateRemovals {
  private ClockUpdateRemovals() {}

  /**
   * Of the clock updates in a span that came within a second of the last, only the first is left.
   */
  record Bunch(long fromNanos, long toNanos) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          fromNanos,
          (update, last, moved) ->
              update.nanos() <= toNanos && update.secondsAfter(last) < 1 ? null : update);
    }
  }

  /**
   * The clock updates of a span are left out, but for the one that ends it.
   *
   * @param step the game seconds that the server's clock gained in the span, which are taken back
   */
  record Unevenness(long fromNanos, long toNanos, double step) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          fromNanos,
          (update, last, moved) -> update.nanos() < toNanos ? null : update.movedBy(-step));
    }
  }

  /**
   * The clock updates of a span follow on from the last, and none of them sets the clock at once.
   */
  record Rebase(long fromNanos, long toNanos, double rate) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          fromNanos,
          (update, last, moved) ->
              update.nanos() > toNanos
                  ? update.movedBy(moved)
                  : new ClockUpdate(
                      update.nanos(),
                      new Input.ServerTime(
                          true,
                          last.sent().gameTime() + moved + rate * update.secondsAfter(last))));
    }
  }

  /**
   * The server's clock runs at the usual rate in a span in which it ran at another.
   *
   * @param steps the times of the clock updates that stepped, and have to keep their steps
   */
  record Rate(ServerRate odd, Set<Long> steps) implements Removal {
    @Override
    public Source from(Source source) {
      return edit(
          source,
          odd.fromNanos() + 1,
          (update, last, moved) ->
              update.movedBy(
                  update.nanos() > odd.toNanos() ? moved : moved - excess(update, last)));
    }

    /** Going by the advance, and not by the time of arrival, keeps a late clock update late. */
    private double excess(ClockUpdate update, ClockUpdate last) {
      double seconds =
          odd.rate() < 1 || steps.contains(update.nanos())
              ? update.secondsAfter(last)
              : update.advance(last) / odd.rate();
      return (odd.rate() - ServerRate.USUAL) * seconds;
    }
  }

  private interface Change {
    /**
     * Gives null to leave the clock update out.
     *
     * @param last the clock update before it, as the log has it
     * @param moved the game seconds by which the last that was kept was moved
     */
    @Nullable ClockUpdate of(ClockUpdate update, ClockUpdate last, double moved);
  }

  /** The session's first clock update is never changed. */
  private static Source edit(Source source, long fromNanos, Change change) {
    return source.edited(
        () ->
            new Edit() {
              private @Nullable ClockUpdate last;
              private double moved;

              @Override
              public void pass(Event event, Consumer<Event> out) {
                boolean early = event.nanos() < fromNanos;
                if (event.input() instanceof Input.ServerTime sent) {
                  ClockUpdate update = new ClockUpdate(event.nanos(), sent);
                  ClockUpdate changed =
                      early || last == null ? update : change.of(update, last, moved);
                  last = update;
                  if (changed != null) {
                    moved = changed.advance(update);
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
