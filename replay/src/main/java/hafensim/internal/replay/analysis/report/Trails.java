package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.analysis.explain.Incident;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Follows the objects for the map. In a frame, it looks only at those that change or move. */
final class Trails {
  /** Past this many legs they are thinned as they come, so that memory stays bounded. */
  private static final int MOST_HELD = 200_000;

  private static final int RESOURCE = Table.GOBS.columns().indexOf("resource");
  private static final int X = Table.GOBS.columns().indexOf("x");
  private static final int Y = Table.GOBS.columns().indexOf("y");

  private final List<Incident> incidents;
  private final Map<Long, Trail> present = new HashMap<>();
  private final SortedSet<Long> watched = new TreeSet<>();
  private List<Trail> all = new ArrayList<>();
  private int legs;
  private boolean objectsLeftOut;
  private long lastNanos;

  /** Takes the incidents so far, a list that grows. */
  Trails(List<Incident> incidents) {
    this.incidents = incidents;
  }

  /** Takes the objects that have changed since the frame before, with a message or without. */
  void frame(Frame frame, Set<Long> changedGobs) {
    SortedSet<Long> changed = new TreeSet<>(changedGobs);
    watched.addAll(changed);
    if (!watched.isEmpty()) {
      look(frame, changed);
    }
    Trail player = present.get(frame.player());
    if (player != null) {
      player.player = true;
    }
    lastNanos = frame.nanos();
    if (legs > MOST_HELD) {
      thin();
    }
  }

  private void look(Frame frame, SortedSet<Long> changed) {
    Map<Long, List<Datum>> rows = new HashMap<>();
    if (!changed.isEmpty()) {
      frame
          .view()
          .rows(Table.GOBS, changed)
          .forEach(row -> rows.put(((Datum.Count) row.get(0)).value(), row));
    }
    Map<Long, Drawn> drawn = drawn(frame);
    watched.removeIf(
        gob -> {
          List<Datum> row = rows.get(gob);
          Drawn now = drawn.get(gob);
          Motion motion = now == null ? null : now.motion();
          Trail trail = present.get(gob);
          Leg.State state;
          if (row != null && Datum.numeric(row.get(X))) {
            String resource = row.get(RESOURCE) instanceof Datum.Text name ? name.text() : "";
            var sent = new Leg.Place(Datum.number(row.get(X)), Datum.number(row.get(Y)));
            state = new Leg.State(resource, sent, motion);
          } else if (trail != null && !changed.contains(gob)) {
            state =
                new Leg.State(trail.last().state().resource(), trail.last().state().sent(), motion);
          } else {
            leave(gob, frame.nanos());
            return true;
          }
          Leg.Place place = now == null ? state.sent() : new Leg.Place(now.x(), now.y());
          legs +=
              (trail == null ? join(gob) : trail).see(frame.nanos(), lastNanos, place, state)
                  ? 1
                  : 0;
          return motion == null || motion == Motion.STILL;
        });
  }

  private Map<Long, Drawn> drawn(Frame frame) {
    Map<Long, Drawn> byId = new HashMap<>();
    for (Drawn each : frame.view().drawn(watched)) {
      if (Double.isFinite(each.x() + each.y())) {
        byId.put(each.gob(), each);
      }
    }
    return byId;
  }

  private Trail join(long gob) {
    Trail trail = new Trail(gob);
    present.put(gob, trail);
    all.add(trail);
    return trail;
  }

  private void leave(long gob, long nanos) {
    Trail trail = present.remove(gob);
    if (trail != null) {
      trail.leftNanos = nanos;
    }
  }

  private void thin() {
    MapFocus focus = new MapFocus(new TreeSet<>(Set.of(lastNanos)), incidents.stream());
    MapThinning thinning = MapThinning.of(all, MOST_HELD / 2, focus);
    objectsLeftOut |= thinning.trails().size() < all.size();
    all = new ArrayList<>(thinning.trails());
    legs = all.stream().mapToInt(trail -> trail.legs.size()).sum();
    present.clear();
    all.stream()
        .filter(trail -> trail.leftNanos == Trail.NEVER)
        .forEach(trail -> present.put(trail.gob, trail));
  }

  List<Trail> all() {
    return all;
  }

  List<Gap> leftOut() {
    return objectsLeftOut
        ? List.of(PageLimit.on("the map", "some of the session's objects"))
        : List.of();
  }
}
