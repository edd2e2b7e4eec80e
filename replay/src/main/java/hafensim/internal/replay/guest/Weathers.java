package hafensim.internal.replay.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.weather.Weather;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Our stand-ins for the served weathers, which are the model's, and what the client holds and
 * draws.
 */
final class Weathers {
  private final Client client;
  private final Map<Object, Weather> standIns = new WeakHashMap<>();
  private final Set<String> idle = new HashSet<>();

  /** Those that the resource's own code has built. */
  private final Set<String> served = new HashSet<>();

  private List<WeatherPair> sent = List.of();
  private Collection<?> drawn = List.of();

  Weathers(Client client) {
    this.client = client;
  }

  /** Gives the dynamic resources that it names. */
  List<String> sent(Input.WeatherChange change) {
    sent = change.pairs();
    return sent.stream().filter(WeatherPair::dynamic).map(WeatherPair::dynamicName).toList();
  }

  List<Integer> ids() {
    return new Input.WeatherChange(true, sent).resourceIds();
  }

  void idle(String resource) {
    idle.add(resource);
  }

  void ticked() {
    idle.clear();
  }

  void drawn(Collection<?> weathers) {
    drawn = weathers;
  }

  Object build(String name, Object[] arguments) {
    Weather weather;
    try {
      weather = Weather.of(arguments(name, arguments));
    } catch (Refusal refusal) {
      throw StandIns.crash(refusal);
    }
    Object shell =
        client.implement(
            "haven.Glob$Weather", (method, given) -> answer(name, weather, method, given));
    standIns.put(shell, weather);
    return shell;
  }

  private @Nullable Object answer(String name, Weather weather, String method, Object[] given) {
    try {
      if (method.equals("update")) {
        weather.update(arguments(name, (Object[]) given[0]));
      } else if (method.equals("tick") && !idle.contains(name)) {
        weather.tick(((Double) given[0]).floatValue());
      }
    } catch (Refusal refusal) {
      throw StandIns.crash(refusal);
    }
    return switch (method) {
      case "tick" -> false;
      case "remove" -> true;
      default -> null;
    };
  }

  /** As the client decoded them. The weathers read only numbers and colours. */
  private static Arguments arguments(String name, Object[] decoded) {
    return new Arguments(name, Stream.of(decoded).map(Weathers::value).toList());
  }

  private static Value value(@Nullable Object decoded) {
    if (decoded instanceof Integer whole) {
      return Value.Scalar.of(whole);
    } else if (decoded instanceof Number number) {
      return Value.Scalar.of(number.floatValue());
    } else if (decoded instanceof Color colour) {
      return Value.Group.colour(Integer.rotateLeft(colour.getRGB(), 8));
    } else if (decoded != null && Peek.is(decoded, "haven.FColor")) {
      return new Value.Group(
          Tag.FLOAT_COLOUR,
          Stream.of("r", "g", "b", "a").map(channel -> value(Peek.get(decoded, channel))).toList());
    }
    return Value.Group.NIL;
  }

  /** In the order of their names, and of their ids where two have one name. */
  private List<HeldWeather> held(Object glob) {
    List<HeldWeather> held = new ArrayList<>(HeldWeather.in(glob));
    held.sort(Comparator.comparing(Weathers::label).thenComparingInt(HeldWeather::id));
    held.stream()
        .filter(each -> each.built() != null && !standIns.containsKey(each.built()))
        .forEach(each -> served.add(each.name()));
    return held;
  }

  private static String label(HeldWeather held) {
    return held.name().isEmpty() ? "#" + held.id() : held.name();
  }

  private boolean isDrawn(HeldWeather held) {
    return held.built() != null && drawn.contains(held.built());
  }

  Map<Field, Datum> read(Object glob) {
    List<HeldWeather> held = held(glob);
    Map<Field, Datum> values = HeldWeather.values(held, "");
    values.put(Field.WEATHER_HELD, new Datum.Names(held.stream().map(Weathers::label).toList()));
    values.put(
        Field.WEATHER_DRAWN,
        new Datum.Names(held.stream().filter(this::isDrawn).map(Weathers::label).toList()));
    for (HeldWeather each : held) {
      Weather standIn = standIns.get(each.built());
      for (Field field : standIn == null ? Set.<Field>of() : Weather.FIELDS) {
        if (values.getOrDefault(field, Datum.ABSENT) instanceof Datum.Absent) {
          values.put(field, requireNonNull(standIn).read(field));
        }
      }
    }
    return values;
  }

  List<List<Datum>> rows(Object glob) {
    return held(glob).stream()
        .map(
            held ->
                List.of(
                    new Datum.Text(label(held)),
                    new Datum.Flag(held.built() != null),
                    new Datum.Flag(isDrawn(held)),
                    argumentsOf(held)))
        .toList();
  }

  private Datum argumentsOf(HeldWeather held) {
    return sent.stream()
        .filter(
            pair ->
                pair.dynamic()
                    ? pair.dynamicName().equals(held.name())
                    : pair.resource().asInt() == held.id())
        .<Datum>map(pair -> new Datum.Values(pair.arguments()))
        .reduce(Datum.ABSENT, (earlier, later) -> later);
  }

  Origin origin(Field field) {
    if (!Weather.FIELDS.contains(field)) {
      return Origin.CLIENT;
    }
    String resource = "gfx/fx/" + field.group();
    if (!served.contains(resource)) {
      return Origin.STAND_IN;
    }
    return HeldWeather.SOURCES.stream()
            .anyMatch(source -> source.field() == field && source.member() != null)
        ? Origin.SERVED
        : Origin.UNSUPPORTED;
  }
}
