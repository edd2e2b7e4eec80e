package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The edits that remove one suspected cause of a wrong movement or a ghost. */
final class MoveRemovals {
  private MoveRemovals() {}

  /** It changes the deltas, so a live log's steps no longer fit. */
  private interface OfDeltas extends Removal {
    @Override
    default boolean changesLoading() {
      return true;
    }
  }

  /** The steps that a walk lacked in a span are sent, going on from the one of that time. */
  record MissingSteps(long gob, long fromNanos, long toNanos, int time) implements OfDeltas {
    private static final long APART_NANOS = Times.SECOND / 4;
    private static final int APART_TICKS = 256;

    @Override
    public Source from(Source source) {
      return source.edited(Filling::new);
    }

    /** The object's later frame numbers move up, to make room. */
    private final class Filling implements Edit {
      private int newest;
      private int added;

      @Override
      public void pass(Event event, Consumer<Event> out) {
        if (event.before() == null) {
          fillUntil(event.nanos(), out);
        }
        out.accept(event.with(renumbered(event.input())));
      }

      @Override
      public Ending finish(Ending ending, Consumer<Event> out) {
        fillUntil(toNanos, out);
        return ending;
      }

      private void fillUntil(long lastNanos, Consumer<Event> out) {
        while (due() < toNanos && due() <= lastNanos) {
          long nanos = due();
          Attribute step =
              new Attribute.WalkStep(time + ++added * APART_TICKS, Attribute.WalkStep.NO_END);
          out.accept(
              new Event(
                  nanos, new Input.ObjectDelta(gob, ++newest, 0, false, false, List.of(step))));
        }
      }

      private long due() {
        return fromNanos + (added + 1L) * APART_NANOS;
      }

      private Input renumbered(Input input) {
        if (input instanceof Input.ObjectDelta delta && delta.id() == gob) {
          newest = Math.max(newest, delta.frame() + added);
          int init = delta.initFrame() == delta.frame() ? delta.frame() + added : delta.initFrame();
          return new Input.ObjectDelta(
              gob, delta.frame() + added, init, delta.virtual(), delta.old(), delta.attributes());
        }
        return input instanceof Input.ObjectRemoval removal && removal.id() == gob
            ? new Input.ObjectRemoval(gob, removal.frame() + added)
            : input;
      }
    }
  }

  /** For a moment, the server says nothing of where an object is. */
  record Unsaid(long gob, long fromNanos) implements OfDeltas {
    /** Longer than a trial looks, or the next message would do the same as the first. */
    private static final long NANOS = 2 * Times.SECOND;

    @Override
    public Source from(Source source) {
      return dropping(
          source,
          event ->
              event.input() instanceof Input.OfObject object
                  && object.id() == gob
                  && event.nanos() >= fromNanos
                  && event.nanos() < fromNanos + NANOS);
    }
  }

  /** No delta from before an object's removal comes after it. */
  record LateDeltas(long gob, int removalFrame, long fromNanos) implements OfDeltas {
    @Override
    public Source from(Source source) {
      return dropping(
          source,
          event ->
              event.input() instanceof Input.ObjectDelta delta
                  && delta.id() == gob
                  && delta.frame() < removalFrame
                  && event.nanos() >= fromNanos);
    }
  }

  private static Source dropping(Source source, Predicate<Event> dropped) {
    return source.edited(() -> Edit.keeping(dropped.negate()));
  }
}
