package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.weather.Weather;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;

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

  private final Set<String> otherVersions = new TreeSet<>();

  /**
   * The last arguments of each weather, by its id or its dynamic name, since the client keeps none.
   */
  private final Map<String, List<Value>> arguments = new HashMap<>();

  private List<WeatherPair> sent = List.of();
  private Collection<?> drawn = List.of();

  Weathers(Client client) {
    this.client = client;
  }

  /** Gives the dynamic resources that it names. */
  List<String> sent(Input.WeatherChange change) {
    sent = change.pairs();
    sent.forEach(
        pair ->
            arguments.put(
                pair.dynamic() ? pair.dynamicName() : "#" + pair.resource().asInt(),
                pair.arguments()));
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

  Object build(Resource resource, Object[] arguments) {
    StandInWeather standIn = new StandInWeather(resource, arguments, idle);
    Object shell = client.implement("haven.Glob$Weather", standIn);
    standIns.put(shell, standIn.weather);
    WeatherKind.otherVersion(resource.name(), resource.version()).ifPresent(otherVersions::add);
    return shell;
  }

  List<Caveat> caveats() {
    return otherVersions.stream().map(text -> new Caveat(text, Caveat.Kind.WARNING)).toList();
  }

  /** In the order of their names, and of their ids where two have one name. */
  private List<HeldWeather> held(Object glob) {
    List<HeldWeather> held = new ArrayList<>(HeldWeather.in(glob));
    held.sort(Comparator.comparing(HeldWeather::label).thenComparingInt(HeldWeather::id));
    held.stream()
        .filter(each -> each.built() != null && !standIns.containsKey(each.built()))
        .forEach(each -> served.add(each.name()));
    return held;
  }

  private boolean isDrawn(HeldWeather held) {
    return held.built() != null && drawn.contains(held.built());
  }

  Map<Field, Datum> read(Object glob) {
    List<HeldWeather> held = held(glob);
    Map<Field, Datum> values = HeldWeather.values(held, "");
    values.put(Field.WEATHER_HELD, new Datum.Names(held.stream().map(HeldWeather::label).toList()));
    values.put(
        Field.WEATHER_DRAWN,
        new Datum.Names(held.stream().filter(this::isDrawn).map(HeldWeather::label).toList()));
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
                    new Datum.Text(held.label()),
                    new Datum.Flag(held.built() != null),
                    new Datum.Flag(isDrawn(held)),
                    argumentsOf(held)))
        .toList();
  }

  private Datum argumentsOf(HeldWeather held) {
    return new Datum.Values(
        arguments.getOrDefault(held.id() < 0 ? held.name() : "#" + held.id(), List.of()));
  }

  Origin origin(Field field) {
    if (!Weather.FIELDS.contains(field)) {
      return Origin.CLIENT;
    }
    String resource =
        HeldWeather.SOURCES.stream()
            .filter(source -> source.field().group().equals(field.group()))
            .findFirst()
            .orElseThrow()
            .resource();
    if (!served.contains(resource)) {
      return Origin.STAND_IN;
    }
    return HeldWeather.SOURCES.stream()
            .anyMatch(source -> source.field() == field && source.member() != null)
        ? Origin.SERVED
        : Origin.UNSUPPORTED;
  }
}
