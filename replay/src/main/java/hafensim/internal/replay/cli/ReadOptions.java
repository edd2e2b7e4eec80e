package hafensim.internal.replay.cli;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that reads a log. */
final class ReadOptions {
  static final String LOG = "A .hlog, the client's recording, or a scenario.";

  @Option(
      names = "--resources",
      paramLabel = "PATH",
      description =
          "A resource folder, a cache folder, or a client's jar or folder. Repeatable. For a"
              + " recording, the default is the client's cache.")
  List<Path> resources = new ArrayList<>();

  @Option(names = "--skip-bad", description = "Go on past a recording's bad lines, and count them.")
  boolean skipBad;

  Source source(Path file, Console console) {
    return source(file, Logs.Cache.BY_DEFAULT, console);
  }

  Source source(Path file, Logs.Cache cache, Console console) {
    return Scenario.sourceOf(
        file, new Logs.Options(resources, cache, skipBad), path -> Progress.open(path, console));
  }

  /** The file and these options, as a command line has them. */
  String words(Path file) {
    return Plain.argument(file.toString())
        + resources.stream()
            .map(place -> " --resources " + Plain.argument(place.toString()))
            .collect(joining())
        + (skipBad ? " --skip-bad" : "");
  }
}
