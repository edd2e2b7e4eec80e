package hafensim.internal.replay.analysis.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Step;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Remembers the things that can hide a plume: two settings, and a missing map view. */
final class Hiding {
  private static final int MOST_SPANS = 2;

  /** From each time on, whether it hides plumes. Only changes are kept. */
  private final Map<BuiltInSetting, NavigableMap<Long, Boolean>> settings =
      new EnumMap<>(
          Map.of(BuiltInSetting.SMOKE, new TreeMap<>(), BuiltInSetting.DORMANT, new TreeMap<>()));

  private final NavigableMap<Long, Boolean> noView = new TreeMap<>();

  /** The objects that a live client has taken out of the scene, and not put back. */
  private final Set<Long> takenOut = new HashSet<>();

  private boolean live;

  /** Gives whether it bears on every plume. */
  boolean see(Event event) {
    Input input = event.input();
    if (input instanceof Input.SettingChange change
        && change.setting() instanceof BuiltInSetting setting
        && settings.containsKey(setting)) {
      boolean hides = !change.initial();
      return note(changes(setting), event.nanos(), hides);
    } else if (input instanceof Input.ViewChange change) {
      note(noView, event.nanos(), !change.composing());
    } else if (input instanceof Input.ObjectStep step) {
      live = true;
      if (step.step() == Step.EXIT_SCENE) {
        takenOut.add(step.id());
      } else if (step.step() == Step.ENTER_SCENE || step.step() == Step.LEAVE) {
        takenOut.remove(step.id());
      }
    }
    return false;
  }

  private NavigableMap<Long, Boolean> changes(BuiltInSetting setting) {
    return requireNonNull(settings.get(setting));
  }

  private static boolean note(NavigableMap<Long, Boolean> changes, long nanos, boolean hides) {
    boolean changed = hides != hides(changes);
    if (changed) {
      changes.put(nanos, hides);
    }
    return changed;
  }

  private static boolean hides(NavigableMap<Long, Boolean> changes) {
    return !changes.isEmpty() && changes.lastEntry().getValue();
  }

  boolean smokeIsOff() {
    return hides(changes(BuiltInSetting.SMOKE));
  }

  /** Whether a hidden plume on this object is only waiting to be shown for the first time. */
  boolean onItsWayIn(long gob) {
    return live
        && !takenOut.contains(gob)
        && !smokeIsOff()
        && !hides(changes(BuiltInSetting.DORMANT));
  }

  /** For a plume that was hidden at the first time, and perhaps again up to the second. */
  List<Suspect> suspects(long fromNanos, long toNanos) {
    List<Suspect> suspects = new ArrayList<>();
    settings.forEach(
        (setting, changes) -> {
          for (Finding.Span span : within(changes, fromNanos, toNanos)) {
            suspects.add(
                new Suspect(
                    (setting == BuiltInSetting.SMOKE ? "smoke=off" : "dormant=on")
                        + " was set"
                        + when(span),
                    new SceneRemovals.Switched(setting, span.fromNanos(), span.toNanos())));
          }
        });
    if (live && (suspects.isEmpty() || !within(noView, fromNanos, toNanos).isEmpty())) {
      suspects.add(new Suspect(waiting(fromNanos, toNanos), new SceneRemovals.Waiting()));
    }
    return suspects;
  }

  private String waiting(long fromNanos, long toNanos) {
    List<Finding.Span> spans = within(noView, fromNanos, toNanos);
    if (spans.isEmpty()) {
      return "the client had not yet put the plume into the scene";
    }
    Finding.Span first = spans.get(0);
    return spans.size() == 1 && first.fromNanos() == noView.firstKey() && ended(first)
        ? "the plume waited for the map view, which first appeared at "
            + Numbers.time(first.toNanos())
        : "the plume was out of the scene, with no map view"
            + spans.stream().map(Hiding::when).collect(joining(" and"));
  }

  private static List<Finding.Span> within(
      NavigableMap<Long, Boolean> changes, long fromNanos, long toNanos) {
    long since = Math.min(Objects.requireNonNullElse(changes.floorKey(fromNanos), 0L), toNanos);
    return changes.subMap(since, true, toNanos, true).entrySet().stream()
        .filter(Map.Entry::getValue)
        .limit(MOST_SPANS)
        .map(
            start ->
                new Finding.Span(
                    start.getKey(),
                    Objects.requireNonNullElse(changes.higherKey(start.getKey()), Frame.END)))
        .toList();
  }

  private static boolean ended(Finding.Span span) {
    return span.toNanos() != Frame.END;
  }

  private static String when(Finding.Span span) {
    return " from "
        + Numbers.time(span.fromNanos())
        + (ended(span) ? " to " + Numbers.time(span.toNanos()) : " on");
  }
}
