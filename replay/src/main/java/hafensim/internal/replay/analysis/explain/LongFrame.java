package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.function.Consumer;

/** An edit that replaces one long frame with ordinary ones. */
record LongFrame(long fromNanos, long toNanos) implements Removal {
  private static final long STEP_NANOS = Times.SECOND / Conditions.USUAL_FPS;

  /** A machine that slept for a day is filled with longer steps. */
  private static final int MOST_STEPS = 100_000;

  long length() {
    return toNanos - fromNanos;
  }

  @Override
  public Source from(Source source) {
    Conditions old = source.conditions();
    List<Stall> stalls =
        old.stalls().stream()
            .filter(each -> each.fromNanos() <= fromNanos || each.fromNanos() >= toNanos)
            .toList();
    // A live log that was a what-if has to stay one.
    boolean edited = old.edited() || !old.stalls().isEmpty();
    return source.under(old.withStalls(stalls).withEdits(edited)).edited(Filling::new);
  }

  /** For recorded frames. Where the frames are made up, these are passed over like the rest. */
  private final class Filling implements Edit {
    private final long step = Math.max(STEP_NANOS, length() / MOST_STEPS);
    private long nextNanos = fromNanos + step;
    private boolean within;

    @Override
    public void pass(Event event, Consumer<Event> out) {
      for (; within && nextNanos < Math.min(event.nanos(), toNanos); nextNanos += step) {
        out.accept(new Event(nextNanos, new Input.FrameStart()));
      }
      if (event.input() instanceof Input.FrameStart) {
        within = event.nanos() >= fromNanos && event.nanos() < toNanos;
        nextNanos = event.nanos() + step;
      }
      // A race's outcome would put the clock back to where it was in the session.
      if (!(event.input() instanceof Input.ClockRace) || event.nanos() < fromNanos) {
        boolean frameIsOver = within && event.nanos() > fromNanos + step;
        out.accept(frameIsOver ? new Event(event.nanos(), event.input()) : event);
      }
    }
  }
}
