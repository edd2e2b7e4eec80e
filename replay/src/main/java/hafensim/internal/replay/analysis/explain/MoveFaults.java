package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Drawn;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Finds objects that freeze or jump. It looks only at those that are walking or homing, or recently
 * were.
 */
final class MoveFaults implements Detector {
  /** A loader may be this far behind the message that starts a movement. */
  private static final long PATIENCE = 5 * Times.SECOND;

  /** A long frame lets an object run ahead, and the server's next word pulls it back. */
  private static final long AFTER_LONG_FRAME = 3 * Times.SECOND;

  private static final long LONG_FRAME = Times.SECOND / 10;

  private final History history;
  private final Consumer<Incident> found;
  private final NavigableMap<Long, Mover> movers = new TreeMap<>();
  private long lastNanos;
  private long longFrameNanos;
  private long longFrameEndNanos;

  MoveFaults(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (int i = 0; i < frame.inputs().size(); i++) {
      see(frame.inputs().get(i));
    }
    long length = frame.nanos() - lastNanos;
    longFrameNanos = frame.nanos() - longFrameEndNanos > AFTER_LONG_FRAME ? 0 : longFrameNanos;
    if (length > LONG_FRAME && length >= longFrameNanos && frame.number() > 1) {
      longFrameNanos = length;
      longFrameEndNanos = frame.nanos();
    }
    if (!movers.isEmpty()) {
      look(frame);
    }
    lastNanos = frame.nanos();
  }

  private void see(Event event) {
    if (event.input() instanceof Input.ObjectDelta delta) {
      if (!delta.routine() && delta.attributes().stream().anyMatch(MoveFaults::starts)) {
        movers.computeIfAbsent(delta.id(), id -> new Mover(id, history, found));
      }
      Mover mover = movers.isEmpty() ? null : movers.get(delta.id());
      if (mover != null) {
        mover.receive(event, delta);
      }
    } else if (event.input() instanceof Input.ObjectRemoval removal) {
      Mover mover = movers.get(removal.id());
      if (mover != null && mover.isRemovedBy(removal.frame())) {
        mover.endFreeze(event.nanos(), "until it was removed");
        movers.remove(removal.id());
      }
    } else if (event.input().equals(Input.GridsDropped.ALL)) {
      movers.values().forEach(mover -> mover.passDoor(event.nanos()));
    }
  }

  @Override
  public void finish(long endNanos) {
    movers.values().forEach(mover -> mover.logEnds(endNanos));
  }

  private static boolean starts(Attribute attribute) {
    return attribute.kind() == Attribute.Kind.WALK || attribute.kind() == Attribute.Kind.HOMING;
  }

  private void look(Frame frame) {
    List<Drawn> drawn = frame.view().drawn(movers.navigableKeySet());
    int next = 0;
    for (Iterator<Mover> each = movers.values().iterator(); each.hasNext(); ) {
      Mover mover = each.next();
      int first = next;
      while (next < drawn.size() && drawn.get(next).gob() == mover.id) {
        next++;
      }
      Drawn now = next == first + 1 ? drawn.get(first) : null;
      mover.look(frame, now, lastNanos, longFrameNanos);
      if ((now == null || now.motion() == Motion.STILL)
          && frame.nanos() - mover.heardNanos() > PATIENCE) {
        each.remove();
      }
    }
  }
}
