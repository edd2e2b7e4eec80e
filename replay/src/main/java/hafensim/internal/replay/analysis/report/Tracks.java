package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.analysis.explain.Reading;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Follows everything that the page plots. */
final class Tracks implements Listener {
  /** Those that are plotted as they are. */
  static final List<Field> FIELDS =
      List.of(
          BuiltInField.CLOCK_GAP,
          BuiltInField.CLOCK_CTIMEFAC,
          BuiltInField.CLOCK_STIMEFAC,
          BuiltInField.ASTRO_DT,
          BuiltInField.ASTRO_MP,
          BuiltInField.ASTRO_NIGHT,
          BuiltInField.ASTRO_IS,
          BuiltInField.LIGHT_AMB,
          BuiltInField.LIGHT_DIF,
          BuiltInField.LIGHT_SPC,
          BuiltInField.PLUMES_COUNT,
          BuiltInField.PLUMES_SHOWN,
          BuiltInField.SPROUTS_DRAWN);

  /** Each weather has a row. */
  static final int MOST_WEATHERS = 16;

  private static final Datum DRAWN = new Datum.Text("drawn");
  private static final Datum WITHHELD = new Datum.Text("withheld");

  /** From a client that does not say what it draws. */
  private static final Datum HELD = new Datum.Text("held");

  private static final Datum NONE = new Datum.Text("none");

  private final Map<Field, Series> fields = Field.newMap();
  private final Series frameMillis = new Series();
  private final Series heldCount = new Series();
  private final Series drawnCount = new Series();
  private final Map<String, Series> weathers = new TreeMap<>();
  private boolean weatherKnown;
  private boolean weatherLeftOut;
  private boolean clockUnset;
  private long lastNanos;

  Tracks() {
    FIELDS.forEach(field -> fields.put(field, new Series()));
    // It is not plotted, and only tells the map how many objects it lacks.
    fields.put(BuiltInField.GOBS_COUNT, new Series(Series.MOST_HELD / 10, Series.MOST_SHOWN / 10));
  }

  @Override
  public void frame(Frame frame) {
    fields.forEach((field, series) -> series.add(frame.nanos(), frame.read(field)));
    if (frame.number() > 1) {
      // To a tenth, so that an even frame rate is one run of equal values.
      frameMillis.add(
          frame.nanos(),
          new Datum.Real((double) Math.round((double) (frame.nanos() - lastNanos) / 1e5) / 10));
    }
    lastNanos = frame.nanos();
    weather(frame);
    if (frame.lastBy(Frame.END)) {
      Reading clock = Reading.of(frame);
      clockUnset = clock != null && !clock.set();
    }
  }

  private void weather(Frame frame) {
    Datum held = frame.read(BuiltInField.WEATHER_HELD);
    Datum drawn = frame.read(BuiltInField.WEATHER_DRAWN);
    heldCount.add(frame.nanos(), count(held));
    drawnCount.add(frame.nanos(), count(drawn));
    if (!(held instanceof Datum.Names names)) {
      weathers.values().forEach(series -> series.add(frame.nanos(), held));
      return;
    }
    weatherKnown = true;
    List<String> heldRows = rows(names);
    for (String row : heldRows) {
      if (weathers.size() < MOST_WEATHERS) {
        weathers.computeIfAbsent(row, key -> new Series());
      }
      weatherLeftOut |= !weathers.containsKey(row);
    }
    List<String> drawnRows = drawn instanceof Datum.Names known ? rows(known) : null;
    weathers.forEach(
        (row, series) ->
            series.add(frame.nanos(), heldRows.contains(row) ? state(row, drawnRows) : NONE));
  }

  private static Datum count(Datum list) {
    return list instanceof Datum.Names names ? new Datum.Count(names.names().size()) : list;
  }

  /** A session can hold one resource under two ids. The second then has a row of its own. */
  private static List<String> rows(Datum.Names sorted) {
    List<String> names = sorted.names();
    List<String> rows = new ArrayList<>(names.size());
    int copy = 0;
    for (int i = 0; i < names.size(); i++) {
      copy = i > 0 && names.get(i).equals(names.get(i - 1)) ? copy + 1 : 1;
      rows.add(copy == 1 ? names.get(i) : names.get(i) + " (" + copy + ")");
    }
    return rows;
  }

  private static Datum state(String row, @Nullable List<String> drawn) {
    return drawn == null ? HELD : drawn.contains(row) ? DRAWN : WITHHELD;
  }

  /** By the name of the field, and {@code frame} for the frames' lengths. A list gives its size. */
  Map<String, Series> fields() {
    Map<String, Series> named = new LinkedHashMap<>();
    fields.forEach((field, series) -> named.put(field.toString(), series));
    named.put(BuiltInField.WEATHER_HELD.toString(), heldCount);
    named.put(BuiltInField.WEATHER_DRAWN.toString(), drawnCount);
    named.put("frame", frameMillis);
    return named;
  }

  Map<String, Series> weathers() {
    return weathers;
  }

  boolean clockUnset() {
    return clockUnset;
  }

  boolean weatherKnown() {
    return weatherKnown;
  }

  List<Gap> leftOut() {
    return weatherLeftOut
        ? List.of(PageLimit.on("the weather's plot", "the first " + MOST_WEATHERS + " resources"))
        : List.of();
  }
}
