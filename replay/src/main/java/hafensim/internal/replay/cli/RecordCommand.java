package hafensim.internal.replay.cli;

import static java.util.stream.Collectors.joining;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start a client with the recorder. It writes one .hlog for each session.",
    sortOptions = false)
final class RecordCommand extends Task {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where the logs go. Default: hafensim-logs.")
  Path folder = Path.of("hafensim-logs");

  @Option(names = "--no-instrument", description = "For a runtime that has no java.instrument.")
  boolean noInstrument;

  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description =
          "What starts the client, such as its script or `java -jar hafen.jar`; or just the jar.")
  List<String> command = new ArrayList<>();

  /** Gives the client's own status. */
  @Override
  int run(Console console) {
    Path launcher = Path.of(System.getProperty("hafensim.launcher", "hafensim")).toAbsolutePath();
    boolean checkout = Files.isDirectory(launcher.resolveSibling("recorder"));
    Path agent =
        launcher.resolveSibling((checkout ? "recorder/target/" : "") + "hafensim-agent.jar");
    if (!Files.isRegularFile(agent)) {
      throw new BadInput("there is no " + agent + "; `mvn package` builds it");
    }
    String options = "out=" + folder.toAbsolutePath();
    Stream<String> flags =
        noInstrument
            ? Stream.of(
                "-Xbootclasspath/a:" + agent,
                "-Djava.system.class.loader=hafensim.agent.Loader",
                "-Dhafensim.agent=" + options)
            : Stream.of("-javaagent:" + agent + "=" + options);
    List<String> words = new ArrayList<>(command);
    if (words.get(0).endsWith(".jar")) {
      words.addAll(
          0, List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar"));
    }
    ProcessBuilder client = new ProcessBuilder(words).inheritIO();
    // Every JVM reads this variable, so it reaches the client through a script or a launcher.
    client
        .environment()
        .merge(
            "JAVA_TOOL_OPTIONS",
            flags.map(RecordCommand::quoted).collect(joining(" ")),
            (old, ours) -> old + " " + ours);
    Set<String> earlier = logs();
    try {
      int status = client.start().onExit().join().exitValue();
      if (earlier.containsAll(logs())) {
        console.warn(
            "there is no new log in "
                + folder
                + (status != 0
                    ? ", and the command failed with status " + status
                    : ". Unless the recorder has said why, "
                        + words.get(0)
                        + " has so far started no JVM that reads JAVA_TOOL_OPTIONS;"
                        + " docs/recording.md has the flags to give the client instead"));
      }
      return status;
    } catch (IOException e) {
      throw new BadInput(
          "cannot start "
              + words.get(0)
              + ": "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
          e);
    }
  }

  private Set<String> logs() {
    String[] names = folder.toFile().list((unused, name) -> name.endsWith(".hlog"));
    return names == null ? Set.of() : Set.of(names);
  }

  private static String quoted(String flag) {
    return "\"" + flag.replace("\"", "\"'\"'\"") + "\"";
  }
}
