package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.ClientValue;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.weather.Weather;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Makes the stand-ins for the served weathers from the model's, and reads which weathers the client
 * holds and draws.
 */
public final class Weathers {
  private final LoadedClient client;
  private final ClientReader reader;
  private final Map<Object, Weather> standIns = new WeakHashMap<>();
  private final Set<String> idle = new HashSet<>();

  public final TheirParticles particles = new TheirParticles();

  /**
   * Whose code has built each. Where several have, the one that says least of the client counts.
   */
  private final Map<String, Origin> origins = new HashMap<>();

  private final Set<Gap> otherVersions = new TreeSet<>(Comparator.comparing(Gap::why));

  /**
   * The last arguments of each weather, by its id or its dynamic name, since the client keeps none.
   */
  private final Map<String, List<Value>> arguments = new HashMap<>();

  private List<WeatherPair> sent = List.of();
  private final Predicate<Object> drawn;

  public Weathers(LoadedClient client, ClientReader reader, Predicate<Object> drawn) {
    this.drawn = drawn;
    this.reader = reader;
    this.client = client;
  }

  /** Gives the dynamic resources that it names. */
  public List<String> sent(Input.WeatherChange change) {
    sent = change.pairs();
    sent.forEach(
        pair ->
            arguments.put(
                pair.dynamic() ? pair.dynamicName() : "#" + pair.resource().asInt(),
                pair.arguments()));
    return sent.stream().filter(WeatherPair::dynamic).map(WeatherPair::dynamicName).toList();
  }

  public List<Integer> ids() {
    return new Input.WeatherChange(true, sent).resourceIds();
  }

  public void idle(String resource) {
    idle.add(resource);
  }

  public void ticked() {
    idle.clear();
  }

  public boolean isIdle(String resource) {
    return idle.contains(resource);
  }

  Object build(Resource resource, Object[] arguments) {
    StandInWeather standIn =
        new StandInWeather(
            resource,
            arguments,
            idle,
            client.implement("haven.render.Pipe$Op", (method, unused) -> null));
    Object shell = client.implement("haven.Glob$Weather", standIn);
    standIns.put(shell, standIn.weather);
    origins.put(resource.name(), Origin.STAND_IN);
    WeatherKind.otherVersion(resource.name(), resource.version()).ifPresent(otherVersions::add);
    return shell;
  }

  /** The client holds another object, which passes its calls on to one that was built here. */
  Object heldThrough(Object outer, Object built) {
    standIns.put(outer, standIns.get(built));
    return built;
  }

  public List<Gap> gaps() {
    return List.copyOf(otherVersions);
  }

  public void noteOrigins(Scope scope) {
    for (HeldWeather each : scope.weather()) {
      if (each.built() != null && !standIns.containsKey(each.built())) {
        origins.merge(each.name(), Sprites.originOf(client, each.built()), ObjectUtils::max);
      }
    }
  }

  private boolean isDrawn(HeldWeather held) {
    return held.built() != null && drawn.test(held.built());
  }

  public Datum read(BuiltInField field, Scope scope) {
    List<HeldWeather> held = scope.weather();
    if (!Weather.FIELDS.contains(field)) {
      return new Datum.Names(
          held.stream()
              .filter(each -> field == BuiltInField.WEATHER_HELD || isDrawn(each))
              .map(HeldWeather::label)
              .toList());
    }
    Object built = scope.built(WeatherKind.resourceOf(field));
    Weather standIn = standIns.get(built);
    ClientValue kept = reader.field(field);
    if (standIn != null) {
      return standIn.read(field);
    } else if (origin(field) == Origin.UNSUPPORTED) {
      return Datum.UNKNOWN;
    } else if (built != null && TheirParticles.FIELDS.contains(field)) {
      return particles.read(field, built);
    }
    return built == null || kept == null ? Datum.ABSENT : kept.read(scope);
  }

  public List<List<Datum>> rows(Scope scope) {
    return scope.weather().stream()
        .map(
            held ->
                List.of(
                    new Datum.Text(held.label()),
                    new Datum.Flag(held.built() != null),
                    new Datum.Flag(isDrawn(held)),
                    argumentsOf(held)))
        .toList();
  }

  public List<List<Datum>> particleRows(Scope scope) {
    return Stream.of(BuiltInField.RAIN_DROPS, BuiltInField.SNOW_FLAKES)
        .map(field -> scope.built(WeatherKind.resourceOf(field)))
        .filter(Objects::nonNull)
        .flatMap(
            built -> {
              Weather standIn = standIns.get(built);
              return (standIn == null ? particles.rows(built) : Weather.particles(standIn))
                  .stream();
            })
        .toList();
  }

  private Datum argumentsOf(HeldWeather held) {
    return new Datum.Values(
        arguments.getOrDefault(held.id() < 0 ? held.name() : "#" + held.id(), List.of()));
  }

  public Origin origin(BuiltInField field) {
    if (!Weather.FIELDS.contains(field)) {
      return Origin.CLIENT;
    }
    Origin origin = origins.getOrDefault(WeatherKind.resourceOf(field), Origin.STAND_IN);
    boolean readable = reader.field(field) != null || TheirParticles.FIELDS.contains(field);
    return origin == Origin.STAND_IN || readable ? origin : Origin.UNSUPPORTED;
  }
}
