package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.resource.WithFacts;
import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.recorder.yaml.YamlFile;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file, read and compiled. Its expressions remember frames, so it serves one replay.
 *
 * @param place that of its first key
 */
public record Scenario(
    String name, Place place, Source source, List<Check> checks, @Nullable GoldenSpec golden) {
  private static final String NEEDS = "log or given, and expect";

  public static boolean isScenario(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".yaml") || name.endsWith(".yml");
  }

  /** Whether it has the name that is kept for a client's profile. */
  public static boolean isProfile(Path file) {
    return Profile.FILE_NAME.equalsIgnoreCase(String.valueOf(file.getFileName()));
  }

  public static BadInput notOne(Path profile) {
    return new BadInput(
        profile + " is a client's profile, and not a scenario; give it to --profile");
  }

  /** The session of a scenario file, or else of a log, which is opened by the given means. */
  public static Source sourceOf(
      Path file, Logs.Options options, Function<Path, InputStream> opener) {
    List<Path> files = new ArrayList<>(options.resources());
    if (!isScenario(file)) {
      files.add(file);
      return new Source(
          detail -> Logs.open(file.toString(), opener.apply(file), options, detail),
          Conditions.NONE,
          files,
          ResourcePlace.trusted(options.placesFor(file)),
          null);
    }
    Source scenario = read(file).source();
    files.addAll(scenario.files());
    return new Source(
        detail ->
            new WithFacts(scenario.opener().open(detail), new ResourceFinder(options.resources())),
        scenario.conditions(),
        files,
        Stream.concat(
                scenario.resources().stream(), ResourcePlace.trusted(options.resources()).stream())
            .toList(),
        null);
  }

  /** Throws {@link Misplaced} at the first mistake. */
  public static Scenario read(Path file) {
    if (isProfile(file)) {
      throw notOne(file);
    }
    return ScenarioReader.read(file, YamlFile.read(file, NEEDS));
  }

  /** As if the file held that text. */
  public static Scenario parse(Path file, String text) {
    return ScenarioReader.read(file, YamlFile.parse(file, text, NEEDS));
  }

  /** The file's name with no extension. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  /** One for another replay: of that session, with those checks expected to hold, and no golden. */
  public Scenario again(Source session, List<Check> wanted) {
    return new Scenario(name, place, session, wanted.stream().map(Check::again).toList(), null);
  }
}
