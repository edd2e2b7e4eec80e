package hafensim.internal.replay.analysis.explain;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Table;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds objects that a late delta has brought back, and that the server no longer knows of. */
final class Ghosts implements Detector {
  /** By then the server would have removed it again, if it were going to. */
  private static final long LEAST_NANOS = 10 * Times.SECOND;

  /** What has come for one id. */
  private static final class Known {
    /** The client's kept frame. */
    int frame = Integer.MIN_VALUE;

    boolean held;

    /** The newest removal, even if the client had nothing to remove. */
    @Nullable Event removal;
  }

  /** One that is back. */
  private static final class Ghost {
    final Event removal;
    final Event delta;

    /** Null until it has been seen to stay. */
    @Nullable Incident incident;

    Ghost(Event removal, Event delta) {
      this.removal = removal;
      this.delta = delta;
    }
  }

  private final History history;
  private final Consumer<Incident> found;
  private final Map<Long, Known> known = new HashMap<>();
  private final Map<Long, Ghost> ghosts = new LinkedHashMap<>();

  /** Those that have not been looked at yet, the oldest first. */
  private final Queue<Ghost> young = new ArrayDeque<>();

  Ghosts(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (int i = 0; i < frame.inputs().size(); i++) {
      Event event = frame.inputs().get(i);
      if (event.input() instanceof Input.ObjectDelta delta) {
        receive(event, delta, known.computeIfAbsent(delta.id(), id -> new Known()));
      } else if (event.input() instanceof Input.ObjectRemoval removal) {
        receive(event, removal, known.computeIfAbsent(removal.id(), id -> new Known()));
      }
    }
    while (!young.isEmpty() && frame.nanos() - young.element().delta.nanos() >= LEAST_NANOS) {
      look(frame, young.remove());
    }
    if (frame.lastBy(Frame.END)) {
      young.forEach(ghost -> look(frame, ghost));
    }
  }

  private static int frameOf(Event removal) {
    return ((Input.ObjectRemoval) removal.input()).frame();
  }

  private void receive(Event event, Input.ObjectRemoval removal, Known object) {
    if (removal.frame() > object.frame) {
      object.held = false;
      object.removal =
          object.removal != null && frameOf(object.removal) > removal.frame()
              ? object.removal
              : event;
      end(removal.id(), event.nanos());
    }
  }

  private void receive(Event event, Input.ObjectDelta delta, Known object) {
    if (delta.frame() <= object.frame) {
      return;
    }
    if (object.removal != null && delta.frame() >= frameOf(object.removal)) {
      // The server has sent it anew.
      object.removal = null;
      end(delta.id(), event.nanos());
    } else if (object.removal != null && !object.held) {
      Ghost ghost = new Ghost(object.removal, event);
      ghosts.put(delta.id(), ghost);
      young.add(ghost);
    }
    object.frame = delta.frame();
    object.held = true;
  }

  private void look(Frame frame, Ghost ghost) {
    var delta = (Input.ObjectDelta) ghost.delta.input();
    List<List<Datum>> rows =
        ghost.equals(ghosts.get(delta.id()))
            ? frame.view().rows(Table.GOBS, delta.id())
            : List.of();
    if (rows.isEmpty()) {
      return;
    }
    int removed = frameOf(ghost.removal);
    Suspect late =
        new Suspect(
            "the delta of frame " + delta.frame() + " came after the removal of frame " + removed,
            new MoveRemovals.LateDeltas(delta.id(), removed, ghost.delta.nanos()));
    Datum resource = rows.get(0).get(Table.GOBS.columns().indexOf("resource"));
    ghost.incident =
        new Incident(
            Kind.GHOST_OBJECT,
            ghost.delta.nanos(),
            frame.nanos(),
            0,
            resource.equals(Datum.ABSENT)
                ? " It has nothing to be drawn from, so it does not show."
                : " It is a " + Cells.shown(resource) + ".",
            List.of(history.line(ghost.removal), history.line(ghost.delta)),
            Incident.at(frame.nanos()) + " --table gobs",
            frame.nanos() - ghost.delta.nanos() < LEAST_NANOS
                ? Grade.NOTE
                : Grade.holds(frame.nanos(), "absent(gob(" + delta.id() + "))"),
            new CauseHints(Long.toString(delta.id()), () -> List.of(late), null),
            new Incident.About(delta.id(), tilesFromPlayer(frame, delta.id()), null));
  }

  private static @Nullable Double tilesFromPlayer(Frame frame, long gob) {
    List<Drawn> both = frame.view().drawn(new TreeSet<>(List.of(gob, frame.player())));
    return both.size() == 2 ? both.get(0).distanceTo(both.get(1)) / Mover.TILE : null;
  }

  private void end(long gob, long nanos) {
    Ghost ghost = ghosts.remove(gob);
    Incident seen = ghost == null ? null : ghost.incident;
    if (seen == null) {
      return;
    }
    Double tiles = requireNonNull(seen.about()).tiles();
    double seconds = (double) (nanos - seen.fromNanos()) / 1e9;
    String message =
        "Object "
            + gob
            + " came back after its removal, and "
            + (seen.fault()
                ? "stayed for "
                : "the log ends too soon to tell if it stays. It was there for ")
            + Numbers.time(nanos - seen.fromNanos())
            + (tiles == null ? "." : ", " + Numbers.rounded(tiles, 1) + " tiles from the player.")
            + seen.message();
    found.accept(
        new Incident(
            seen.kind(),
            seen.fromNanos(),
            nanos,
            seconds,
            message,
            seen.details(),
            seen.look(),
            seen.grade(),
            seen.hints(),
            new Incident.About(gob, tiles, seconds)));
  }

  @Override
  public void finish(long lastNanos) {
    List.copyOf(ghosts.keySet()).forEach(gob -> end(gob, lastNanos));
  }
}
