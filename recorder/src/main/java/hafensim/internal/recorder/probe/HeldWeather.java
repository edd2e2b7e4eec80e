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
   * @param member null for a total, which it does not keep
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
          new Source(Field.SNOW_SPAWNED, "gfx/fx/snow", null));

  public static List<HeldWeather> in(Object glob) {
    List<HeldWeather> weather = new ArrayList<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) Peek.get(glob, "wmap")).entrySet()) {
      Object key = entry.getKey();
      Object built = entry.getValue() instanceof Object[] ? null : entry.getValue();
      if (Peek.has(key, "name")) {
        weather.add(new HeldWeather(-1, (String) Peek.get(key, "name"), null, built));
      } else {
        Object cached = Peek.get(key, "this$0");
        String name = Peek.orNull(cached, "resnm") instanceof String named ? named : "";
        weather.add(
            new HeldWeather(
                Peek.number(cached, "resid").intValue(), name, Peek.orNull(key, "res"), built));
      }
    }
    return weather;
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
      String member = source.member() == null ? total : source.member();
      if (built == null) {
        values.put(source.field(), Datum.ABSENT);
      } else if (Peek.has(built, member)) {
        Number value = Peek.number(built, member);
        values.put(
            source.field(),
            value instanceof Long count
                ? new Datum.Count(count)
                : new Datum.Real(value.doubleValue()));
      }
    }
    return values;
  }
}
