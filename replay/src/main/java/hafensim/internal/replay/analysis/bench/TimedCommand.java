package hafensim.internal.replay.analysis.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.util.List;

/** A process to time. */
record TimedCommand(String name, List<String> command) {
  /** Every process but the floor gets this heap, so a longer session has to fit in it too. */
  static final String HEAP = "-Xmx128m";

  private static final String MESSAGE = "hafensim: ";

  long timeNanos() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("JAVA_OPTS", HEAP);
    long start = System.nanoTime();
    Process process = builder.start();
    String said = new String(process.getErrorStream().readAllBytes(), UTF_8);
    int status = process.onExit().join().exitValue();
    if (status != 0) {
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
