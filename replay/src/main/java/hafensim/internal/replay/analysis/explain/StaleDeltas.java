package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Finds deltas that arrived after a newer one, and so were dropped. The network reorders deltas all
 * the time, so this is a fault only if it has a visible effect.
 */
final class StaleDeltas implements Detector {
  private static final int ENDING = Table.OVERLAYS.columns().indexOf("ending");

  /** What has been heeded of one id. */
  private static final class Heeded {
    int frame;

    /** The frame that last set each overlay, while the object lasts. */
    Map<Integer, Integer> overlays = Map.of();
  }

  private final History history;
  private final Consumer<Incident> found;
  private final Map<Long, Heeded> heeded = new HashMap<>();

  StaleDeltas(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.ObjectDelta delta) {
        Heeded known = heeded.get(delta.id());
        if (known == null || delta.frame() > known.frame) {
          heed(delta, heeded.computeIfAbsent(delta.id(), id -> new Heeded()));
        } else if (delta.frame() < known.frame && !delta.routine()) {
          dropped(frame, event, delta, known);
        }
      }
    }
  }

  private static void heed(Input.ObjectDelta delta, Heeded known) {
    known.frame = delta.frame();
    for (Attribute attribute : delta.attributes()) {
      if (attribute instanceof Attribute.OverlaySet set && set.persistent()) {
        known.overlays = known.overlays.isEmpty() ? new HashMap<>() : known.overlays;
        known.overlays.put(set.overlay(), delta.frame());
      } else if (attribute instanceof Attribute.OverlayRemoval removal
          && known.overlays.containsKey(removal.overlay())) {
        known.overlays.remove(removal.overlay());
      }
    }
  }

  private void dropped(Frame frame, Event event, Input.ObjectDelta delta, Heeded known) {
    String message =
        "A delta for object " + delta.id() + " came after a newer one, and was dropped.";
    Grade grade = Grade.NOTE;
    CauseHints.Effect effect = null;
    for (Attribute attribute : delta.attributes()) {
      if (attribute instanceof Attribute.OverlayRemoval removal
          && known.overlays.getOrDefault(removal.overlay(), Integer.MAX_VALUE) < delta.frame()
          && lasts(frame, delta.id(), removal.overlay())) {
        String overlay = "overlay(" + delta.id() + ", " + removal.overlay() + ")";
        message =
            "Overlay "
                + removal.overlay()
                + " stayed on object "
                + delta.id()
                + ", and the delta that removes it was dropped.";
        effect =
            new CauseHints.Effect(
                frame.nanos(), other -> lasts(other, delta.id(), removal.overlay()));
        grade = Grade.holds(frame.nanos(), "absent(" + overlay + ") or " + overlay + ".ending");
      }
    }
    Suspect late =
        new Suspect(
            "the delta of frame " + delta.frame() + " came after that of frame " + known.frame,
            new SceneRemovals.LateDelta(delta));
    found.accept(
        new Incident(
                Kind.STALE_DELTA,
                event.nanos(),
                event.nanos(),
                0,
                message,
                List.of(history.line(event)),
                Incident.at(frame.nanos())
                    + (grade.fault() ? " --table overlays" : " --table gobs"),
                grade,
                new CauseHints(delta.id() + " " + delta.frame(), () -> List.of(late), effect))
            .of(new Incident.About(delta.id(), null, null)));
  }

  private static boolean lasts(Frame frame, long gob, int overlay) {
    return frame.view().rows(Table.OVERLAYS, gob).stream()
        .anyMatch(
            row ->
                row.get(1).equals(new Datum.Count(overlay))
                    && row.get(ENDING).equals(new Datum.Flag(false)));
  }
}
