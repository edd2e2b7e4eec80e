package hafensim.internal.replay.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.History;
import hafensim.internal.replay.run.TimedSetting;
import hafensim.internal.replay.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Finds plumes that the server has removed, and that stay on their object out of sight. */
final class PlumeLeaks implements Detector {
  /** One may be hidden for a frame or two on its way into the scene. */
  private static final long LEAST_NANOS = Times.SECOND / 2;

  private static final long NEVER = -1;
  private static final int OVERLAY = Table.OVERLAYS.columns().indexOf("overlay");
  private static final int RESOURCE = Table.OVERLAYS.columns().indexOf("resource");
  private static final int SHOWN = Table.OVERLAYS.columns().indexOf("shown");
  private static final int ENDING = Table.OVERLAYS.columns().indexOf("ending");
  private static final Datum YES = new Datum.Flag(true);

  private static final class Leak {
    final long fromNanos;
    final List<String> causes;
    long backNanos = NEVER;

    Leak(long fromNanos, List<String> causes) {
      this.fromNanos = fromNanos;
      this.causes = causes;
    }
  }

  private final History history;
  private final Consumer<Incident> found;

  /**
   * For each object that has been sent the removal of an overlay, the last such message. A look
   * that finds no plume on it forgets it.
   */
  private final Map<Long, Event> removals = new LinkedHashMap<>();

  /** By object, and then by overlay. */
  private final Map<Long, Map<Long, Leak>> leaks = new TreeMap<>();

  private List<Datum> counts = List.of();

  PlumeLeaks(History history, Consumer<Incident> found) {
    this.history = history;
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    Set<Long> touched = new TreeSet<>();
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.ObjectDelta delta && removesAnOverlay(delta)) {
        removals.put(delta.id(), event);
      }
      if (event.input() instanceof Input.OfObject object && removals.containsKey(object.id())) {
        touched.add(object.id());
      } else if (event.input() instanceof Input.SettingChange
          || event.input() instanceof Input.ResourceArrival) {
        touched.addAll(removals.keySet());
      }
    }
    List<Datum> now = List.of(frame.read(Field.PLUMES_COUNT), frame.read(Field.PLUMES_SHOWN));
    if (!now.equals(counts)) {
      touched.addAll(leaks.keySet());
    }
    counts = now;
    touched.forEach(gob -> look(frame, gob));
  }

  private static boolean removesAnOverlay(Input.ObjectDelta delta) {
    return !delta.attributes().isEmpty()
        && delta.attributes().stream().anyMatch(Attribute.OverlayRemoval.class::isInstance);
  }

  private void look(Frame frame, long gob) {
    Map<Long, Leak> before = Objects.requireNonNullElseGet(leaks.remove(gob), TreeMap::new);
    Map<Long, Leak> open = new TreeMap<>();
    List<List<Datum>> plumes =
        frame.view().rows(Table.OVERLAYS, gob).stream()
            .filter(row -> row.get(RESOURCE).equals(new Datum.Text(Resource.PLUME)))
            .toList();
    for (List<Datum> row : plumes) {
      long overlay = ((Datum.Count) row.get(OVERLAY)).value();
      boolean shown = row.get(SHOWN).equals(YES);
      if (row.get(ENDING).equals(YES) && (before.containsKey(overlay) || !shown)) {
        Leak leak =
            Objects.requireNonNullElseGet(
                before.remove(overlay), () -> new Leak(frame.nanos(), causes(gob)));
        if (shown && leak.backNanos == NEVER) {
          leak.backNanos = frame.nanos();
          leak.causes.add(settings());
        }
        open.put(overlay, leak);
      }
    }
    before.forEach((overlay, leak) -> report(gob, overlay, leak, frame.nanos()));
    if (!open.isEmpty()) {
      leaks.put(gob, open);
    }
    // One that has not joined, or whose loader is behind, may yet show one.
    if (plumes.isEmpty()
        && frame.nanos() - requireNonNull(removals.get(gob)).nanos() > 60 * Times.SECOND) {
      removals.remove(gob);
    }
  }

  private List<String> causes(long gob) {
    return new ArrayList<>(List.of(settings(), history.line(requireNonNull(removals.get(gob)))));
  }

  private String settings() {
    return history.settings().stream()
        .filter(
            each ->
                each.change().setting() == Setting.SMOKE
                    || each.change().setting() == Setting.DORMANT)
        .map(TimedSetting::toString)
        .collect(joining(" ", "settings: ", ""));
  }

  private void report(long gob, long overlay, Leak leak, long nanos) {
    boolean back = leak.backNanos != NEVER;
    if ((back ? leak.backNanos : nanos) - leak.fromNanos < LEAST_NANOS) {
      return;
    }
    String plume = "overlay(" + gob + ", " + overlay + ")";
    String ending = "present(" + plume + ") and " + plume + ".ending and ";
    String message =
        back
            ? "Smoke came back on object "
                + gob
                + " at "
                + Numbers.time(leak.backNanos)
                + " for "
                + Numbers.time(nanos - leak.backNanos)
                + ", though the server had removed it."
            : "A plume that the server had removed stayed on object "
                + gob
                + " for "
                + Numbers.time(nanos - leak.fromNanos)
                + ", unseen.";
    Map<String, String> check =
        Incident.never(
            ending
                + (back
                    ? plume
                        + ".shown and present(prev("
                        + plume
                        + ")) and not prev("
                        + plume
                        + ".shown)"
                    : "not " + plume + ".shown"));
    found.accept(
        new Incident(
            Kind.PLUME_LEAK,
            leak.fromNanos,
            nanos,
            back ? (double) (nanos - leak.backNanos) : -1 / (double) (nanos - leak.fromNanos),
            message,
            leak.causes,
            Incident.at(back ? leak.backNanos : leak.fromNanos) + " --table overlays",
            back || leak.causes.get(0).contains(Setting.SMOKE + "=off")
                ? check
                : Incident.NO_FAULT));
  }

  @Override
  public void finish(long lastNanos) {
    leaks.forEach(
        (gob, open) -> open.forEach((overlay, leak) -> report(gob, overlay, leak, lastNanos)));
  }
}
