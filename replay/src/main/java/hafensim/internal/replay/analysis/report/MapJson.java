package hafensim.internal.replay.analysis.report;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.LongStream;

/**
 * Writes the trails as one compact text, since they can be half of a page. Semicolons separate the
 * trails, spaces separate a trail's head and legs, and commas separate their numbers.
 *
 * <pre>
 * head  id - the last id, 1 + how long it stays (0: to the end), 1 if it is the player's
 * leg   time - the last leg's, resource, sent x and y - the last leg's, mode,
 *       1 + how long until it skips (0: never), drawn x and y - the sent, how long it goes, how far in x and y
 * </pre>
 *
 * Times are milliseconds, rounded up. Places are tenths of a unit. Numbers are in base 36, a zero
 * is empty, and zeros at the end are left out. A resource and a mode are places in their lists.
 */
final class MapJson implements Json.Members {
  private final List<Trail> trails;
  private final long startNanos;
  private final Map<String, Integer> resources = new LinkedHashMap<>();
  private long lastGob;
  private long lastX;
  private long lastY;

  /** Takes where on the page's axis the session starts. */
  MapJson(List<Trail> trails, long startNanos) {
    this.trails = trails;
    this.startNanos = startNanos;
  }

  @Override
  public void write(Json json) throws IOException {
    StringJoiner text = new StringJoiner(";");
    trails.stream()
        .sorted(
            Comparator.comparingLong((Trail trail) -> trail.gob).thenComparing(Trail::joinedNanos))
        .forEachOrdered(trail -> text.add(trail(trail)));
    json.put("trails", text.toString());
    json.put("resources", new Datum.Names(resources.keySet().stream().map(Plain::line).toList()));
    // One past the last stands for an object whose drawn place is not known.
    json.put(
        "modes", new Datum.Names(Arrays.stream(Motion.values()).map(Motion::toString).toList()));
  }

  private String trail(Trail trail) {
    StringJoiner parts = new StringJoiner(" ");
    parts.add(
        numbers(
            trail.gob - lastGob,
            until(trail.joinedNanos(), trail.leftNanos),
            trail.player ? 1 : 0));
    lastGob = trail.gob;
    long lastMillis = 0;
    for (Leg leg : trail.legs) {
      parts.add(leg(leg, lastMillis));
      lastMillis = millis(leg.fromNanos());
    }
    return parts.toString();
  }

  private String leg(Leg leg, long lastMillis) {
    Motion motion = leg.state().motion();
    long x = tenths(leg.state().sent().x());
    long y = tenths(leg.state().sent().y());
    String text =
        numbers(
            millis(leg.fromNanos()) - lastMillis,
            resources.computeIfAbsent(leg.state().resource(), name -> resources.size()),
            x - lastX,
            y - lastY,
            motion == null ? Motion.values().length : List.of(Motion.values()).indexOf(motion),
            until(leg.fromNanos(), leg.skipsNanos()),
            tenths(leg.from().x()) - x,
            tenths(leg.from().y()) - y,
            millis(leg.untilNanos()) - millis(leg.fromNanos()),
            tenths(leg.to().x()) - tenths(leg.from().x()),
            tenths(leg.to().y()) - tenths(leg.from().y()));
    lastX = x;
    lastY = y;
    return text;
  }

  private long until(long fromNanos, long toNanos) {
    return toNanos == Trail.NEVER ? 0 : 1 + millis(toNanos) - millis(fromNanos);
  }

  private long millis(long nanos) {
    return (startNanos + nanos + 999_999) / 1_000_000;
  }

  private static long tenths(double units) {
    return Math.round(units * 10);
  }

  private static String numbers(long... numbers) {
    return LongStream.of(numbers)
        .mapToObj(number -> number == 0 ? "" : Long.toString(number, 36))
        .collect(joining(","))
        .replaceFirst(",+$", "");
  }
}
