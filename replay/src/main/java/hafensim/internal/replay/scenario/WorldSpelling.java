package hafensim.internal.replay.scenario;

import static hafensim.internal.replay.scenario.GivenWriter.unless;

import com.fasterxml.jackson.core.io.NumberOutput;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Writes the world's messages in the form that {@link GivenWorld} reads. */
final class WorldSpelling {
  private static final String WEATHERS = "gfx/fx/";

  private WorldSpelling() {}

  /** In a type that is dumped alike on every JDK. NaN and the infinities will not read back. */
  static Object number(double value) {
    if (!Double.isFinite(value)) {
      return Numbers.exact(value);
    }
    if (value == Math.rint(value) && Math.abs(value) < 1e15) {
      return (long) value;
    }
    return new BigDecimal(Numbers.exact(value));
  }

  /** The double with the fewest digits that rounds to this float. */
  static double shortest(float value) {
    return Double.parseDouble(NumberOutput.toString(value, /* useFastWriter= */ true));
  }

  static Map<String, Object> astronomy(Astronomy sky) {
    Map<String, Object> keys = new LinkedHashMap<>();
    unless(0L, "dt", number(sky.dayFraction()), keys);
    unless(0L, "mp", number(sky.moonPhase()), keys);
    unless(0L, "yt", number(sky.yearFraction()), keys);
    unless(false, "night", sky.night(), keys);
    colour("mc", sky.moonColour(), keys);
    if (sky.season() != null) {
      keys.put("is", sky.season());
    }
    for (int i = 0; i < sky.calendar().size(); i++) {
      keys.put(Astronomy.CALENDAR.get(i), number(sky.calendar().get(i)));
    }
    return keys;
  }

  static Map<String, Object> light(Light light) {
    Map<String, Object> keys = new LinkedHashMap<>();
    colour("amb", light.ambient(), keys);
    colour("dif", light.diffuse(), keys);
    colour("spc", light.specular(), keys);
    unless(0L, "ang", number(light.angle()), keys);
    unless(0L, "elev", number(light.elevation()), keys);
    return keys;
  }

  private static void colour(String key, int rgba, Map<String, Object> keys) {
    unless(colour(GivenWorld.WHITE), key, colour(rgba), keys);
  }

  private static String colour(int rgba) {
    return Cells.colour(rgba).replaceFirst("ff$", "");
  }

  static Map<String, Object> weather(List<WeatherPair> pairs, IntFunction<String> names) {
    Map<String, Object> keys = new LinkedHashMap<>();
    for (WeatherPair pair : pairs) {
      String name = pair.dynamic() ? pair.dynamicName() : names.apply(pair.resource().asInt());
      boolean served =
          name.startsWith(WEATHERS)
              && GivenWorld.SERVED.contains(name.substring(WEATHERS.length()));
      keys.put(
          served ? name.substring(WEATHERS.length()) : name,
          new ArrayList<>(pair.arguments().stream().map(WorldSpelling::argument).toList()));
    }
    return keys;
  }

  static Object argument(Value value) {
    if (value instanceof Value.Scalar number) {
      if (number.tag() == Tag.INT32 && Math.abs(number.bits()) < 1_000_000_000) {
        return number.bits();
      }
      if (number.tag() == Tag.FLOAT32
          && Float.isFinite(number.asFloat())
          && number.bits() != 1L << 31) {
        BigDecimal digits = new BigDecimal(Numbers.exact(shortest(number.asFloat())));
        // Its decimal point is what makes it a float.
        return digits.setScale(Math.max(digits.scale(), 1));
      }
    } else if (value instanceof Value.Group group && group.tag() == Tag.COLOUR) {
      return colour(
          group.items().stream()
              .mapToInt(channel -> ((Value.Scalar) channel).asInt())
              .reduce(0, (rgba, channel) -> rgba << 8 | channel));
    }
    byte[] list = new Packet().list(List.of(value)).toArray();
    // Less the tag that ends a list.
    return Map.of("wire", HexFormat.of().formatHex(list, 0, list.length - 1));
  }
}
