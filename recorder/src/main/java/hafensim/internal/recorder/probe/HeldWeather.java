package hafensim.internal.recorder.probe;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the client's weather map.
 *
 * @param id -1 for a dynamic resource, which has only its name
 * @param name empty while it has none
 * @param built null while it is raw arguments
 */
public record HeldWeather(int id, String name, @Nullable Object resource, @Nullable Object built) {
  /**
   * Where the served code keeps a field's value.
   *
   * @param member a field, or a field of one; null for a total, which it does not keep
   */
  public record Source(Field field, String resource, @Nullable String member) {}

  public static final List<Source> SOURCES =
      List.of(
          new Source(Field.CLOUDS_SCALE, "gfx/fx/clouds", "scale"),
          new Source(Field.CLOUDS_CMIN, "gfx/fx/clouds", "cmin"),
          new Source(Field.CLOUDS_CMAX, "gfx/fx/clouds", "cmax"),
          new Source(Field.CLOUDS_RMIN, "gfx/fx/clouds", "rmin"),
          new Source(Field.CLOUDS_RMAX, "gfx/fx/clouds", "rmax"),
          new Source(Field.WET_SHINE, "gfx/fx/wet", "cshine"),
          new Source(Field.RAIN_RATE, "gfx/fx/rain", "rate"),
          new Source(Field.RAIN_SPAWNED, "gfx/fx/rain", null),
          new Source(Field.SNOW_RATE, "gfx/fx/snow", "rate"),
          new Source(Field.SNOW_SPAWNED, "gfx/fx/snow", null),
          new Source(Field.WIND_X, "gfx/fx/rain", "wv.x"),
          new Source(Field.WIND_Y, "gfx/fx/rain", "wv.y"),
          new Source(Field.WIND_Z, "gfx/fx/rain", "wv.z"),
          new Source(Field.WIND_SPREAD_X, "gfx/fx/rain", "wvr.x"),
          new Source(Field.WIND_SPREAD_Y, "gfx/fx/rain", "wvr.y"),
          new Source(Field.WIND_SPREAD_Z, "gfx/fx/rain", "wvr.z"),
          new Source(Field.DRIFT_X, "gfx/fx/clouds", "xv"),
          new Source(Field.DRIFT_Y, "gfx/fx/clouds", "yv"),
          new Source(Field.GROUND_WET_COLOUR, "gfx/fx/wet", "ccol"));

  public static List<HeldWeather> in(Object glob) {
    List<HeldWeather> weather = new ArrayList<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) Peek.get(glob, "wmap")).entrySet()) {
      weather.add(
          of(entry.getKey(), entry.getValue() instanceof Object[] ? null : entry.getValue()));
    }
    return weather;
  }

  /** Takes one of the client's references to a resource. */
  public static HeldWeather of(Object reference, @Nullable Object built) {
    if (Peek.has(reference, "name")) {
      return new HeldWeather(-1, (String) Peek.get(reference, "name"), null, built);
    }
    Object cached = Peek.get(reference, "this$0");
    return new HeldWeather(
        Peek.number(cached, "resid").intValue(),
        Peek.orNull(cached, "resnm") instanceof String named ? named : "",
        Peek.orNull(reference, "res"),
        built);
  }

  /** Its name, or {@code #ID} while it has none. */
  public String label() {
    return name.isEmpty() ? "#" + id : name;
  }

  /**
   * The values of the served code's fields, without those that it does not keep where we know to
   * look.
   *
   * @param total the field that was added to count what a weather spawns
   */
  public static Map<Field, Datum> values(List<HeldWeather> weather, String total) {
    Map<Field, Datum> values = new EnumMap<>(Field.class);
    for (Source source : SOURCES) {
      Object built = null;
      for (HeldWeather held : weather) {
        built = built == null && held.name().equals(source.resource()) ? held.built() : built;
      }
      Object value = built;
      for (String member : (source.member() == null ? total : source.member()).split("\\.", -1)) {
        value = value != null && Peek.has(value, member) ? Peek.orNull(value, member) : null;
      }
      if (built == null || value != null) {
        values.put(source.field(), datum(value));
      }
    }
    return values;
  }

  private static Datum datum(@Nullable Object value) {
    if (value == null) {
      return Datum.ABSENT;
    } else if (value instanceof Number number) {
      return number instanceof Long count
          ? new Datum.Count(count)
          : new Datum.Real(number.doubleValue());
    }
    float[] channels = new float[4];
    for (int i = 0; i < channels.length; i++) {
      channels[i] = Peek.number(value, "rgba".substring(i, i + 1)).floatValue();
    }
    return Datum.Colour.of(channels);
  }
}
