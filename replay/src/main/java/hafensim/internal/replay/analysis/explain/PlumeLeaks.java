package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds plumes that the server has removed, but that stay hidden on their object. It looks at an
 * object only when that may have changed, so an unchanged leak takes no time.
 */
final class PlumeLeaks implements Detector {
  /** An object that has not joined, or whose loader is behind, may yet show a plume. */
  private static final long PATIENCE = 60 * Times.SECOND;

  private static final int OVERLAY = Table.OVERLAYS.columns().indexOf("overlay");
  private static final int RESOURCE = Table.OVERLAYS.columns().indexOf("resource");
  private static final int SHOWN = Table.OVERLAYS.columns().indexOf("shown");
  private static final int ENDING = Table.OVERLAYS.columns().indexOf("ending");
  private static final Datum YES = new Datum.Flag(true);
  private static final Datum PLUME = new Datum.Text(Resource.PLUME);

  /** An object that has been sent the removal of an overlay. */
  private static final class Watched {
    /** By overlay. */
    final Map<Long, Event> removals = new HashMap<>();

    long lastRemovalNanos;

    /** By overlay. */
    Map<Long, Leak> leaks = Map.of();
  }

  private final History history;
  private final Consumer<Incident> found;
  private final Hiding hiding = new Hiding();
  private final Map<Long, Watched> watched = new TreeMap<>();
  private final Set<Integer> arrived = new HashSet<>();

  /** The objects that may be waiting for each resource. */
  private final Map<Integer, Set<Long>> waiting = new HashMap<>();

  /** The objects with a leak that is showing, and so will end by itself. */
  private final Set<Long> showing = new HashSet<>();

  /** An input that lands after the objects' tick has its effect a frame later. */
  private Set<Long> touchedBefore = Set.of();

  private long plumes;
  private long hidden;

  /** Whether a hidden plume may have gone with no input for it, as in a client with a fix. */
  private boolean sweepDue;

  /** Each frame earns one look for such sweeps, which keeps their cost in step with the log. */
  private long spareLooks = 1000;

  PlumeLeaks(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    Set<Long> touched = new HashSet<>();
    for (Event event : frame.inputs()) {
      see(event, touched);
    }
    Set<Long> due = new TreeSet<>(touchedBefore);
    due.addAll(touched);
    touchedBefore = touched;
    if (frame.read(BuiltInField.PLUMES_COUNT) instanceof Datum.Count all
        && frame.read(BuiltInField.PLUMES_SHOWN) instanceof Datum.Count shown) {
      long hiddenNow = all.value() - shown.value();
      if (all.value() != plumes || hiddenNow != hidden) {
        due.addAll(showing);
      }
      sweepDue |= hiddenNow < hidden;
      plumes = all.value();
      hidden = hiddenNow;
    } else {
      due.addAll(showing);
    }
    if (++spareLooks >= watched.size() && sweepDue) {
      spareLooks -= watched.size();
      sweepDue = false;
      due.addAll(watched.keySet());
    }
    due.forEach(gob -> look(frame, gob));
  }

  private void see(Event event, Set<Long> touched) {
    Input input = event.input();
    if (hiding.see(event)) {
      touched.addAll(watched.keySet());
    } else if (input instanceof Input.ResourceArrival arrival) {
      arrived.add(arrival.id());
      touched.addAll(Objects.requireNonNullElse(waiting.remove(arrival.id()), Set.of()));
    } else if (input instanceof Input.ObjectDelta delta) {
      for (Attribute attribute : delta.attributes()) {
        if (attribute instanceof Attribute.OverlayRemoval removal) {
          Watched object = watched.computeIfAbsent(delta.id(), id -> new Watched());
          object.removals.put((long) removal.overlay(), event);
          object.lastRemovalNanos = event.nanos();
        } else if (attribute instanceof Attribute.OfResource user
            && !arrived.contains(user.resource())) {
          waiting.computeIfAbsent(user.resource(), id -> new HashSet<>()).add(delta.id());
        }
      }
    }
    if (input instanceof Input.OfObject object && watched.containsKey(object.id())) {
      touched.add(object.id());
    }
  }

  private void look(Frame frame, long gob) {
    Watched object = watched.get(gob);
    if (object == null) {
      return;
    }
    Map<Long, Leak> before = object.leaks;
    object.leaks = new LinkedHashMap<>();
    showing.remove(gob);
    boolean hasPlume = false;
    for (List<Datum> row : frame.view().rows(Table.OVERLAYS, gob)) {
      if (row.get(RESOURCE).equals(PLUME)) {
        hasPlume = true;
        long overlay = ((Datum.Count) row.get(OVERLAY)).value();
        boolean shown = row.get(SHOWN).equals(YES);
        if (row.get(ENDING).equals(YES) && (before.containsKey(overlay) || !shown)) {
          Leak leak =
              before.containsKey(overlay)
                  ? before.remove(overlay)
                  : start(frame, gob, overlay, object);
          if (leak.see(frame.nanos(), shown)) {
            object.leaks.put(overlay, leak);
            if (shown) {
              showing.add(gob);
            }
          }
        }
      }
    }
    end(before, frame.nanos());
    if (!hasPlume && frame.nanos() - object.lastRemovalNanos > PATIENCE) {
      watched.remove(gob);
    }
  }

  private Leak start(Frame frame, long gob, long overlay, Watched object) {
    List<String> removal =
        Stream.ofNullable(object.removals.get(overlay)).map(history::line).toList();
    return new Leak(gob, overlay, frame.nanos(), removal, hiding);
  }

  private void end(Map<Long, Leak> leaks, long nanos) {
    for (Leak leak : leaks.values()) {
      Incident incident = leak.end(nanos);
      if (incident != null) {
        found.accept(incident.of(new Incident.About(leak.gob, null, null)));
      }
    }
  }

  @Override
  public void finish(long lastNanos) {
    watched.values().forEach(object -> end(object.leaks, lastNanos));
  }
}
