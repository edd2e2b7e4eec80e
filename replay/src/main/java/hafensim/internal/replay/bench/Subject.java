package hafensim.internal.replay.bench;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.util.List;

/** A process to time. */
record Subject(String name, List<String> command) {
  /** Every process but the floor gets this heap, so a longer session has to fit in it too. */
  static final String HEAP = "-Xmx128m";

  long timeNanos() throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    process.environment().put("JAVA_OPTS", HEAP);
    long start = System.nanoTime();
    int status = process.start().onExit().join().exitValue();
    if (status != 0) {
      throw new BadInput(
          "'"
              + name
              + "' exited "
              + status
              + "; the benchmark needs a gzipped recording that replays to its end");
    }
    return System.nanoTime() - start;
  }
}
