package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads hand-written {@code astro}, {@code light} and {@code wth} messages. */
final class GivenWorld {
  static final List<String> ASTRO_KEYS =
      Stream.concat(Stream.of("dt", "mp", "yt", "night", "mc", "is"), Astronomy.CALENDAR.stream())
          .toList();
  static final List<String> LIGHT_KEYS = List.of("amb", "dif", "spc", "ang", "elev");

  static final List<String> WIRE_KEYS = List.of("wire");
  static final List<String> SERVED = List.of("clouds", "rain", "snow", "wet", "seasonmap");
  static final int WHITE = 0xffffffff;

  private GivenWorld() {}

  static Astronomy astronomy(Yaml yaml) {
    Keys keys = yaml.keys(ASTRO_KEYS);
    List<String> optional = ASTRO_KEYS.subList(ASTRO_KEYS.indexOf("is"), ASTRO_KEYS.size());
    int sent = (int) optional.stream().takeWhile(keys::has).count();
    if (sent < optional.size()) {
      keys.forbid(
          optional.subList(sent, optional.size()),
          "cannot be sent without " + optional.get(sent) + ", which comes before it");
    }
    return new Astronomy(
        number(keys, "dt"),
        number(keys, "mp"),
        number(keys, "yt"),
        keys.flag("night", false),
        colour(keys, "mc"),
        keys.find("is").map(season -> (int) season.whole(0, 255)).orElse(null),
        Astronomy.CALENDAR.stream().filter(keys::has).map(key -> number(keys, key)).toList());
  }

  static Light light(Yaml yaml) {
    Keys keys = yaml.keys(LIGHT_KEYS);
    return new Light(
        colour(keys, "amb"),
        colour(keys, "dif"),
        colour(keys, "spc"),
        number(keys, "ang"),
        number(keys, "elev"));
  }

  private static double number(Keys keys, String key) {
    return keys.find(key).map(Yaml::number).orElse(0.0);
  }

  private static int colour(Keys keys, String key) {
    return keys.find(key).map(Yaml::colour).orElse(WHITE);
  }

  static List<Value> sky(Yaml yaml, GivenResources resources) {
    List<Yaml> items = yaml.list();
    if (items.size() == 2 || items.size() > 3) {
      throw yaml.error("a sky is [], one resource, or [RESOURCE, RESOURCE, BLEND]");
    }
    return IntStream.range(0, items.size())
        .<Value>mapToObj(
            i ->
                i < 2
                    ? Value.Scalar.of(resources.id(items.get(i)))
                    : Value.Scalar.of(items.get(i).number()))
        .toList();
  }

  static List<WeatherPair> weather(Yaml yaml, GivenResources resources) {
    if (yaml.isList() && yaml.list().isEmpty()) {
      return List.of();
    }
    List<WeatherPair> pairs = new ArrayList<>();
    for (Yaml.Pair pair : yaml.pairs()) {
      int id = pair.key().parse(name -> resources.id(weatherName(name)));
      pairs.add(
          new WeatherPair(
              Value.Scalar.of(id),
              pair.value().list().stream().map(GivenWorld::argument).toList()));
    }
    return pairs;
  }

  /** A short name must be a served weather's, so that a slip cannot make a new one. */
  private static String weatherName(String name) {
    return name.contains("/") || name.startsWith("#")
        ? name
        : "gfx/fx/" + Suggestions.choose("weather", name, SERVED);
  }

  private static Value argument(Yaml yaml) {
    if (!yaml.isScalar() && !yaml.isList()) {
      return GivenValues.wire(yaml.keys(WIRE_KEYS).get("wire"));
    }
    if (yaml.text().startsWith("#")) {
      return Value.Group.colour(yaml.colour());
    }
    return GivenValues.number(yaml);
  }
}
