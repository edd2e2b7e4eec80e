package hafensim.internal.replay.cli;

import hafensim.internal.recorder.Logs;
import hafensim.internal.replay.run.Source;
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
          "A resource folder, cache folder or jar. Repeatable. For a recording, the default is the"
              + " client's cache.")
  List<Path> resources = new ArrayList<>();

  @Option(names = "--skip-bad", description = "Go on past a recording's bad lines, and count them.")
  boolean skipBad;

  Source source(Path file, Console console) {
    return Scenario.sourceOf(
        file, new Logs.Options(resources, true, skipBad), path -> Progress.open(path, console));
  }
}
