package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.MotionTotals;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;

/**
 * A checkpoint's totals over the objects, each counted at the end of its own tick, under its own
 * lock.
 */
final class ObjectCounts {
  private final LongAdder gobs = new LongAdder();
  private final LongAdder overlays = new LongAdder();
  private final LongAdder plumes = new LongAdder();
  private final LongAdder plumesShown = new LongAdder();
  private final LongAdder sprouts = new LongAdder();
  private final LongAdder swaying = new LongAdder();

  private final MotionTotals motion = new MotionTotals();

  void count(Object gob, Tracked tracked) {
    gobs.increment();
    if (tracked.overlaid) {
      for (Object overlay : Peek.items(gob, "ols")) {
        countOverlay(overlay);
      }
    }
    if (tracked.moved) {
      motion.add(gob);
    }
    if (tracked.sprouts > 0) {
      sprouts.add(tracked.sprouts);
    }
    if (tracked.decisions.loggedSway()) {
      swaying.increment();
    }
  }

  private void countOverlay(Object overlay) {
    if (!GobParts.isServers(overlay)) {
      return;
    }
    overlays.increment();
    Object resource = Peek.orNull(Peek.get(overlay, "spr"), "res");
    if (resource != null && Peek.get(resource, "name").equals(Resource.PLUME)) {
      plumes.increment();
      plumesShown.add(Peek.items(overlay, "slots").isEmpty() ? 0 : 1);
    }
  }

  void addTo(Map<Field, Datum> values, boolean treeEffects) {
    values.putAll(motion.values());
    values.put(BuiltInField.GOBS_COUNT, new Datum.Count(gobs.sum()));
    values.put(BuiltInField.OVERLAYS_COUNT, new Datum.Count(overlays.sum()));
    values.put(BuiltInField.PLUMES_COUNT, new Datum.Count(plumes.sum()));
    values.put(BuiltInField.PLUMES_SHOWN, new Datum.Count(plumesShown.sum()));
    values.put(BuiltInField.SPROUTS_DRAWN, new Datum.Count(sprouts.sum()));
    values.put(BuiltInField.SWAY_ACTIVE, new Datum.Count(treeEffects ? swaying.sum() : 0));
  }
}
