package hafensim.internal.replay.cli;

import hafensim.internal.recorder.Log;
import hafensim.internal.recorder.Logs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that reads a log. */
final class ReadOptions {
  @Option(
      names = "--resources",
      paramLabel = "PATH",
      description =
          "A resource folder, cache folder or jar. Repeatable. For a recording, the default is the"
              + " client's cache.")
  List<Path> resources = new ArrayList<>();

  @Option(names = "--skip-bad", description = "Go on past a recording's bad lines, and count them.")
  boolean skipBad;

  Log open(Path file, Console console) {
    return Logs.open(
        file.toString(), Progress.open(file, console), new Logs.Options(resources, skipBad));
  }

  /** All that a command which reads this file must not write over. */
  List<Path> inputs(Path file) {
    List<Path> inputs = new ArrayList<>(resources);
    inputs.add(file);
    return inputs;
  }
}
