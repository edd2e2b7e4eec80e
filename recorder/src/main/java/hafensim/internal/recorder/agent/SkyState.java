package hafensim.internal.recorder.agent;

import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.SkyFields;
import java.awt.Color;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The light and the weather, read under the client's own lock.
 *
 * @param values without those that this client's weather does not keep where we know to look
 */
record SkyState(Map<Field, Datum> values, List<Held> weather) {
  /**
   * An entry of the weather map.
   *
   * @param id -1 for a dynamic resource, which has only its name
   * @param built null while it is raw arguments
   */
  record Held(int id, String name, @Nullable Object resource, @Nullable Object built) {}

  /** Where the served code keeps a field's value. */
  private record Source(Field field, String resource, String member) {}

  private static final List<Source> SOURCES =
      List.of(
          new Source(Field.CLOUDS_SCALE, "gfx/fx/clouds", "scale"),
          new Source(Field.CLOUDS_CMIN, "gfx/fx/clouds", "cmin"),
          new Source(Field.CLOUDS_CMAX, "gfx/fx/clouds", "cmax"),
          new Source(Field.CLOUDS_RMIN, "gfx/fx/clouds", "rmin"),
          new Source(Field.CLOUDS_RMAX, "gfx/fx/clouds", "rmax"),
          new Source(Field.WET_SHINE, "gfx/fx/wet", "cshine"),
          new Source(Field.RAIN_RATE, "gfx/fx/rain", "rate"),
          new Source(Field.RAIN_SPAWNED, "gfx/fx/rain", Seams.COUNT),
          new Source(Field.SNOW_RATE, "gfx/fx/snow", "rate"),
          new Source(Field.SNOW_SPAWNED, "gfx/fx/snow", Seams.COUNT));

  static SkyState read(Object glob, long rebuilds) {
    Map<Field, Datum> values = new EnumMap<>(Field.class);
    Light light = light(glob);
    for (Field field : EnumSet.range(Field.LIGHT_AMB, Field.LIGHT_ELEV)) {
      values.put(field, SkyFields.read(field, null, light));
    }
    values.put(Field.LIGHT_REBUILDS, new Datum.Count(rebuilds));
    List<Held> weather = weather(glob);
    for (Source source : SOURCES) {
      Object built = null;
      for (Held held : weather) {
        built = built == null && held.name().equals(source.resource()) ? held.built() : built;
      }
      if (built == null) {
        values.put(source.field(), Datum.ABSENT);
      } else if (Peek.has(built, source.member())) {
        Number value = Peek.number(built, source.member());
        values.put(
            source.field(),
            value instanceof Long count
                ? new Datum.Count(count)
                : new Datum.Real(value.doubleValue()));
      }
    }
    return new SkyState(values, weather);
  }

  private static @Nullable Light light(Object glob) {
    return Peek.orNull(glob, "lightamb") == null
        ? null
        : new Light(
            colour(glob, "lightamb"),
            colour(glob, "lightdif"),
            colour(glob, "lightspc"),
            Peek.number(glob, "lightang").doubleValue(),
            Peek.number(glob, "lightelev").doubleValue());
  }

  static int colour(Object owner, String name) {
    return Integer.rotateLeft(((Color) Peek.get(owner, name)).getRGB(), 8);
  }

  static List<Held> weather(Object glob) {
    List<Held> weather = new ArrayList<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) Peek.get(glob, "wmap")).entrySet()) {
      Object key = entry.getKey();
      Object built = entry.getValue() instanceof Object[] ? null : entry.getValue();
      if (Peek.has(key, "name")) {
        weather.add(new Held(-1, (String) Peek.get(key, "name"), null, built));
      } else {
        Object cached = Peek.get(key, "this$0");
        String name = Peek.orNull(cached, "resnm") instanceof String named ? named : "";
        weather.add(
            new Held(
                Peek.number(cached, "resid").intValue(), name, Peek.orNull(key, "res"), built));
      }
    }
    return weather;
  }
}
