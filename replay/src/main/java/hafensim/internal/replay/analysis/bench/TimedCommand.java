package hafensim.internal.replay.analysis.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A process to time.
 *
 * @param against the name of the process that it is held against
 * @param folder where it runs, which is also its home; null for here
 */
record TimedCommand(String name, String against, List<String> command, @Nullable Path folder) {
  /** Every process of the launcher gets this heap, so a longer session has to fit in it too. */
  static final String HEAP = "-Xmx128m";

  private static final String MESSAGE = "hafensim: ";

  TimedCommand against(TimedCommand other) {
    return new TimedCommand(name, other.name, command, folder);
  }

  long timeNanos() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("JAVA_OPTS", HEAP);
    if (folder != null) {
      builder.directory(folder.toFile());
      Stream.of("HOME", "APPDATA")
          .forEach(home -> builder.environment().put(home, folder.toString()));
    }
    long start = System.nanoTime();
    Process process = builder.start();
    String said = new String(process.getErrorStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    // A client may fail a scenario, and has then still run it.
    if (status != 0 && !(status == 1 && command.contains("--accept-skip"))) {
      throw new BadInput("'" + name + "' exited " + status + ": " + cause(said));
    }
    return System.nanoTime() - start;
  }

  /** The tool's last message. The floor has none, and fails on a file that is not gzipped. */
  private static String cause(String said) {
    return said.lines()
        .filter(line -> line.startsWith(MESSAGE))
        .reduce((earlier, later) -> later)
        .map(line -> line.substring(MESSAGE.length()))
        .orElse("the benchmark needs a gzipped recording that replays to its end");
  }
}
