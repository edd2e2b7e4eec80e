package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.SkyFields;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Reads the clock and the astronomy, which the client writes with no lock. */
final class ClockState {
  private ClockState() {}

  static Input.ClockRace race(Object glob) {
    return new Input.ClockRace(real(glob, "gtime"), real(glob, "ctimefac"));
  }

  static Map<Field, Datum> read(Object glob, long frameNanos, Tap tap) {
    double now = (double) (tap.header.originNanos() + frameNanos) / 1e9;
    double projected = real(glob, "sgtime") + (now - real(glob, "epoch")) * real(glob, "stimefac");
    Map<Field, Datum> values = new EnumMap<>(Field.class);
    values.put(Field.CLOCK_GTIME, new Datum.Real(real(glob, "gtime")));
    values.put(Field.CLOCK_SGTIME, new Datum.Real(real(glob, "sgtime")));
    values.put(Field.CLOCK_EPOCH, new Datum.Real((double) tap.nanos(real(glob, "epoch")) / 1e9));
    values.put(Field.CLOCK_CTIMEFAC, new Datum.Real(real(glob, "ctimefac")));
    values.put(Field.CLOCK_STIMEFAC, new Datum.Real(real(glob, "stimefac")));
    values.put(Field.CLOCK_PROJECTED, new Datum.Real(projected));
    values.put(Field.CLOCK_GAP, new Datum.Real(projected - real(glob, "gtime")));
    Object sky = Peek.orNull(glob, "ast");
    Astronomy astronomy = sky == null ? null : astronomy(sky);
    for (Field field : EnumSet.range(Field.ASTRO_DT, Field.ASTRO_MOON_ANGLE)) {
      values.put(field, SkyFields.read(field, astronomy, null));
    }
    return values;
  }

  private static Astronomy astronomy(Object sky) {
    List<Double> calendar = new ArrayList<>();
    for (String name : Astronomy.CALENDAR) {
      calendar.add(real(sky, name));
    }
    return new Astronomy(
        real(sky, "dt"),
        real(sky, "mp"),
        real(sky, "yt"),
        Peek.flag(sky, "night"),
        Peek.colour(sky, "mc"),
        Peek.number(sky, "is").intValue(),
        calendar);
  }

  private static double real(Object owner, String name) {
    return Peek.number(owner, name).doubleValue();
  }
}
