package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.SkyFields;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The light and the weather, read under the client's own lock.
 *
 * @param values without those that this client's weather does not keep where we know to look
 * @param backdrop the resources of the {@code sky} branch, which the writer names
 */
record SkyState(
    Map<Field, Datum> values,
    List<HeldWeather> weather,
    Map<Field, Optional<HeldWeather>> backdrop) {
  static SkyState read(Object glob, long rebuilds) {
    Map<Field, Datum> values = new EnumMap<>(Field.class);
    Light light = light(glob);
    for (Field field : EnumSet.range(Field.LIGHT_AMB, Field.LIGHT_ELEV)) {
      values.put(field, SkyFields.read(field, null, light));
    }
    values.put(Field.LIGHT_REBUILDS, new Datum.Count(rebuilds));
    List<HeldWeather> weather = HeldWeather.in(glob);
    values.putAll(HeldWeather.values(weather, Seams.COUNT));
    if (!Peek.hasAll(glob, "sky1", "sky2", "skyblend")) {
      return new SkyState(values, weather, Map.of());
    }
    values.put(Field.SKY_BLEND, new Datum.Real(Peek.number(glob, "skyblend").doubleValue()));
    return new SkyState(
        values,
        weather,
        Map.of(Field.SKY_FIRST, resource(glob, "sky1"), Field.SKY_SECOND, resource(glob, "sky2")));
  }

  private static Optional<HeldWeather> resource(Object glob, String member) {
    return Optional.ofNullable(Peek.orNull(glob, member))
        .map(reference -> HeldWeather.of(reference, null));
  }

  private static @Nullable Light light(Object glob) {
    return Peek.orNull(glob, "lightamb") == null
        ? null
        : new Light(
            Peek.colour(glob, "lightamb"),
            Peek.colour(glob, "lightdif"),
            Peek.colour(glob, "lightspc"),
            Peek.number(glob, "lightang").doubleValue(),
            Peek.number(glob, "lightelev").doubleValue());
  }
}
