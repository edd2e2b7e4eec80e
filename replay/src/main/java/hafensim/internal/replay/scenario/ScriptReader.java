package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.engine.Opener;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code given}, {@code drop}, {@code delay} and {@code end}. */
final class ScriptReader {

  private static final List<String> WORLD = List.of("tm", "astro", "light", "wth", "sky");
  static final List<String> OF_THE_INTERFACE =
      List.of("widget", "message", "key", "type", "click", "do");
  static final List<String> STEP_KEYS =
      Stream.of(
              List.of("at", "every", "until", "resource", "inc", "rate"),
              WORLD,
              List.of("grid", "keepGrids", "gob", "player"),
              GivenObject.KEYS,
              OF_THE_INTERFACE,
              GivenWidgets.KEYS)
          .flatMap(List::stream)
          .toList();

  /** The live server's rate, in game seconds a second. */
  private static final double USUAL_RATE = 3.29;

  /** A clock update every five seconds for thirty days is half of this. */
  private static final long MAX_MESSAGES = 1_000_000;

  private final GivenResources resources;
  private final GivenMap map;
  private final GivenWidgets widgets;
  private final long endNanos;
  private final List<Script.Cue> cues = new ArrayList<>();
  private boolean lit;
  private long nanos;
  private long sent;

  ScriptReader(GivenResources resources, OwnLogin login, long endNanos, boolean lit) {
    this.resources = resources;
    this.map = new GivenMap(resources);
    this.widgets = new GivenWidgets(resources, login);
    this.endNanos = endNanos;
    this.lit = lit;
  }

  static Script read(Keys keys, @Nullable Opener log, List<Path> places) {
    Long end = log == null || keys.has("end") ? keys.get("end").time() : null;
    List<Script.Cue> cues = new ArrayList<>();
    Map<String, Load> loads = Map.of();
    if (keys.has("given")) {
      GivenResources resources = new GivenResources(places);
      resources.reserve(keys.get("given").wholeFile());
      OwnLogin login = new OwnLogin();
      long logEnd = log == null ? 0 : resources.learnFrom(log, login::see);
      ScriptReader reader =
          new ScriptReader(resources, login, end == null ? logEnd : end, log != null);
      cues.addAll(reader.read(keys.list("given"), 0));
      loads = resources.loads();
    }
    List<Changes.Change> changes = new ArrayList<>();
    keys.list("drop").forEach(item -> changes.add(ChangeReader.read(item, false)));
    keys.list("delay").forEach(item -> changes.add(ChangeReader.read(item, true)));
    return new Script(log, cues, changes, loads, end);
  }

  /** Reads items that start at a time. They may use the names that earlier ones gave. */
  List<Script.Cue> read(List<Yaml> items, long fromNanos) {
    nanos = fromNanos;
    cues.clear();
    items.forEach(item -> GivenObject.reserveIds(item.keys(STEP_KEYS), resources));
    items.forEach(item -> item.keys(STEP_KEYS).list("resource").forEach(resources::preview));
    items.forEach(item -> widgets.preview(item.keys(STEP_KEYS)));
    items.forEach(this::step);
    return Stream.concat(resources.newCues(fromNanos).stream(), cues.stream()).toList();
  }

  private void step(Yaml item) {
    Keys keys = item.keys(STEP_KEYS);
    nanos = keys.find("at").map(Yaml::time).orElse(nanos);
    if (nanos > endNanos) {
      throw keys.get("at")
          .error(
              "this comes after the end at "
                  + Times.format(endNanos)
                  + "; move it, or set a later `end:`");
    }
    requireCompany(keys, "every", List.of("until", "rate"));
    requireCompany(keys, "tm", List.of("rate"));
    requireCompany(keys, "gob", GivenObject.KEYS);
    requireCompany(keys, "widget", GivenWidgets.KEYS);
    if (Collections.disjoint(keys.names(), WORLD)) {
      keys.forbid(List.of("inc"), "goes with tm, astro, light, wth or sky");
    }
    long every = keys.find("every").map(Yaml::time).orElse(1L);
    long until = keys.has("every") ? keys.find("until").map(Yaml::time).orElse(endNanos) : nanos;
    if (keys.has("every") && (every < Times.SECOND / 1000 || until < nanos)) {
      throw item.error("a message repeats every 1ms at the most, until a time after its first");
    }
    keys.list("resource").forEach(resource -> resources.declare(resource, nanos));
    List<Script.Message> messages = messages(keys);
    if (messages.isEmpty() && !keys.has("resource")) {
      throw item.error(
          "this sends nothing; it needs tm, astro, light, wth, sky, grid, keepGrids, gob, player,"
              + " resource, widget, message, key, type, click or do");
    }
    List<Script.Cue> added = new ArrayList<>();
    messages.forEach(message -> added.add(new Script.Cue(nanos, every, until, message)));
    added.addAll(GivenMovement.sequel(keys, nanos, endNanos));
    for (Script.Cue cue : added) {
      sent +=
          Math.max(Math.min(cue.untilNanos(), endNanos) - cue.nanos(), 0) / cue.everyNanos() + 1;
    }
    if (sent > MAX_MESSAGES) {
      throw item.error(
          "with its repeats, `given:` sends more than the limit of " + MAX_MESSAGES + " messages");
    }
    cues.addAll(added);
  }

  private static void requireCompany(Keys keys, String company, List<String> dependants) {
    if (!keys.has(company)) {
      keys.forbid(dependants, "needs `" + company + ":` beside it");
    }
  }

  private List<Script.Message> messages(Keys keys) {
    List<Script.Message> messages = new ArrayList<>();
    boolean incremental = keys.flag("inc", true);
    Consumer<Input> fixed = input -> messages.add((time, frames) -> input);
    for (String key : keys.names()) {
      Yaml value = keys.get(key);
      switch (key) {
        case "tm" -> {
          long start = nanos;
          double first = value.number();
          double rate = keys.find("rate").map(Yaml::number).orElse(USUAL_RATE);
          if (keys.has("rate")
              && Double.isInfinite(first + rate * (double) (endNanos - start) / 1e9)) {
            throw keys.get("rate").error("at this rate the time outgrows what the wire carries");
          }
          messages.add(
              (time, frames) ->
                  new Input.ServerTime(incremental, first + rate * (double) (time - start) / 1e9));
        }
        case "astro" ->
            fixed.accept(new Input.AstroChange(incremental, GivenWorld.astronomy(value)));
        case "light" -> {
          // A server's first light is a full one.
          fixed.accept(new Input.LightChange(keys.flag("inc", lit), GivenWorld.light(value)));
          lit = true;
        }
        case "wth" ->
            fixed.accept(
                new Input.WeatherChange(incremental, GivenWorld.weather(value, resources)));
        case "sky" ->
            fixed.accept(new Input.SkyChange(incremental, GivenWorld.sky(value, resources)));
        case "grid" -> value.list().forEach(each -> fixed.accept(map.grid(each)));
        case "keepGrids" -> fixed.accept(GivenMap.kept(value));
        case "player" ->
            fixed.accept(
                new Input.Player(
                    value.text().equals("none") ? Input.Player.NONE : GivenObject.id(value)));
        case "gob" -> messages.addAll(GivenObject.read(keys, resources));
        case "widget" -> fixed.accept(widgets.read(keys, nanos));
        case "message" -> {
          if (!keys.has("widget")) {
            fixed.accept(GivenWidgets.raw(value));
          }
        }
        case "key", "type", "click", "do" ->
            value.list().forEach(each -> fixed.accept(GivenActions.read(key, each)));
        default -> {}
      }
    }
    return messages;
  }
}
