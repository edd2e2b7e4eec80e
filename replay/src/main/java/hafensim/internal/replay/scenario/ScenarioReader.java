package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.FrameLimit;
import hafensim.internal.replay.engine.Only;
import hafensim.internal.replay.engine.Opener;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads the top level of a scenario file. */
final class ScenarioReader {
  static final List<String> KEYS =
      List.of(
          "name",
          "log",
          "given",
          "drop",
          "delay",
          "end",
          "resources",
          "cache",
          "fps",
          "stall",
          "late",
          "set",
          "rules",
          "only",
          "expect",
          "golden");

  private ScenarioReader() {}

  static Scenario read(Path file, Yaml root) {
    Keys keys = root.keys(KEYS);
    String stem = Scenario.stem(file);
    return new Scenario(
        keys.find("name").map(Yaml::text).orElse(stem),
        root.place(),
        source(root, keys),
        keys.list("expect").stream().map(CheckReader::read).toList(),
        keys.find("golden")
            .map(golden -> new GoldenSpec(golden, file.resolveSibling(stem + ".golden"), null))
            .orElse(null));
  }

  private static Source source(Yaml root, Keys keys) {
    if (!keys.has("log") && !keys.has("given")) {
      throw root.error("a scenario needs `log:`, or messages under `given:`, or both");
    }
    List<Path> resources =
        new ArrayList<>(keys.list("resources").stream().map(Yaml::path).toList());
    // Only on request, since the scenario then depends on the machine.
    if (keys.flag("cache", false)) {
      resources.addAll(ResourceFinder.usualPlaces());
    }
    List<Path> files = new ArrayList<>(resources);
    files.add(root.place().file());
    Opener log = null;
    if (keys.has("log")) {
      Path path = keys.get("log").path();
      files.add(path);
      log = detail -> Logs.open(path, new Logs.Options(resources, false, false), detail);
    }
    boolean edited = keys.has("given") || keys.has("drop") || keys.has("delay");
    Conditions conditions =
        new Conditions(
            keys.find("fps").map(fps -> fps.parse(Conditions::parseFps)).orElse(null),
            keys.list("stall").stream().map(stall -> stall.parse(Stall::parse)).toList(),
            keys.list("set").stream().flatMap(ScenarioReader::settings).toList(),
            keys.find("rules")
                .map(
                    rules ->
                        rules.parse(
                            text -> Suggestions.choose("rules", text, List.of(Rules.values()))))
                .orElse(null),
            edited,
            keys.find("only").map(ScenarioReader::only).orElse(Only.ALL),
            LateSpelling.read(keys.list("late")));
    if (log != null && !edited && !keys.has("end")) {
      return new Source(log, conditions, files, places(resources), null);
    }
    if (log == null) {
      int fps = Objects.requireNonNullElse(conditions.fps(), Conditions.USUAL_FPS);
      keys.get("end").parse(end -> FrameLimit.require(Times.parse(end), fps, conditions.stalls()));
    }
    if (!conditions.only().withInterface()) {
      keys.list("given")
          .forEach(
              item ->
                  item.keys(ScriptReader.STEP_KEYS)
                      .forbid(ScriptReader.OF_THE_INTERFACE, "needs `interface` in `only:`"));
    }
    Script script = ScriptReader.read(keys, log, resources);
    return new Source(script::play, conditions, files, places(resources), null);
  }

  /**
   * A scenario may come from a stranger, so code runs only from the game's cache if it names that.
   */
  private static List<ResourcePlace> places(List<Path> named) {
    return ResourcePlace.untrusted(named).stream()
        .map(
            place ->
                place.isGameCache()
                    ? new ResourcePlace(place.path().toAbsolutePath().normalize(), true)
                    : place)
        .toList();
  }

  /** Takes {@code gob:7}, and {@code gob: 7} too. */
  private static Only only(Yaml items) {
    List<String> words = new ArrayList<>();
    for (Yaml item : items.list()) {
      List<String> more =
          item.isScalar()
              ? List.of(item.text().split(",", -1))
              : item.pairs().stream()
                  .map(pair -> pair.key().text() + ":" + pair.value().text())
                  .toList();
      try {
        Only.parse(more);
      } catch (BadInput e) {
        throw item.error(String.valueOf(e.getMessage()));
      }
      words.addAll(more);
    }
    return Only.parse(words);
  }

  /** Takes {@code smoke=off@2s}, and {@code smoke: off@2s} too. */
  private static Stream<TimedSetting> settings(Yaml item) {
    if (item.isScalar()) {
      return Stream.of(item.parse(ScenarioReader::setting).writtenAt(item.place()));
    }
    return item.pairs().stream()
        .map(
            pair ->
                pair.value()
                    .parse(value -> setting(pair.key().text() + "=" + value))
                    .writtenAt(pair.key().place()));
  }

  private static TimedSetting setting(String text) {
    try {
      return TimedSetting.parse(text);
    } catch (BadInput e) {
      boolean split = text.matches("(camera|offset|sun)=[^,]*");
      throw split
          ? new BadInput(e.getMessage() + "; inside [...], a value with commas needs quotes", e)
          : e;
    }
  }
}
