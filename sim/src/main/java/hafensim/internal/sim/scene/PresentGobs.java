package hafensim.internal.sim.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * The objects that have joined the scene and not left. It also lists the busy ones, which have work
 * in the next frame. Every change to an object must happen between {@link #open} and {@link
 * #close}.
 */
final class PresentGobs {
  final ChangedGobs changes = new ChangedGobs();
  private final List<Gob> present = new ArrayList<>();
  private final List<Gob> busy = new ArrayList<>();
  private final SceneTotals totals;
  private final Overlays overlays;

  private final Movers movers;

  PresentGobs(SceneTotals totals, Overlays overlays, Movers movers) {
    this.movers = movers;
    this.totals = totals;
    this.overlays = overlays;
  }

  List<Gob> present() {
    return present;
  }

  void open(Gob gob) {
    totals.count(gob, -1);
  }

  void close(Gob gob) {
    changes.note(gob);
    overlays.changed(gob);
    movers.changed(gob);
    totals.count(gob, 1);
    if (gob.present() && !gob.busy && (gob.virtual || !gob.overlays.isEmpty())) {
      gob.busy = true;
      busy.add(gob);
    }
  }

  /** The object must be open. */
  void join(Gob gob) {
    if (!gob.hasJoined) {
      gob.hasJoined = true;
      gob.index = present.size();
      present.add(gob);
    }
  }

  /** The object must be open. */
  void leave(Gob gob) {
    if (gob.present()) {
      Gob last = present.remove(present.size() - 1);
      if (last != gob) {
        last.index = gob.index;
        present.set(gob.index, last);
      }
      gob.index = -1;
      gob.inScene = false;
    }
  }

  void tick() {
    int kept = 0;
    for (int i = 0; i < busy.size(); i++) {
      Gob gob = busy.get(i);
      open(gob);
      boolean again = gob.present() && overlays.tick(gob);
      if (gob.spent()) {
        leave(gob);
      }
      close(gob);
      gob.busy = again;
      if (again) {
        busy.set(kept++, gob);
      }
    }
    while (busy.size() > kept) {
      busy.remove(busy.size() - 1);
    }
  }

  void agePuffs(float dt) {
    overlays.agePuffs(dt, busy);
  }
}
