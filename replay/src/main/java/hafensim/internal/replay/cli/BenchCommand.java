package hafensim.internal.replay.cli;

import hafensim.internal.replay.analysis.bench.Benchmark;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Time whole replays of a recording, next to a JVM that only starts and unzips it.",
    sortOptions = false)
final class BenchCommand extends Task {
  @Parameters(paramLabel = "REC.gz", description = "A gzipped recording.")
  Path file;

  @Option(names = "--runs", paramLabel = "N", description = "Runs of each. Default: 9.")
  int runs = 9;

  @Option(names = "--resources", paramLabel = "PATH", description = "As for import.")
  List<Path> resources = new ArrayList<>();

  @Option(
      names = "--client",
      paramLabel = "JAR",
      description =
          "Time this client's own code in place of the model: its start, its frames and the bundled"
              + " scenarios.")
  @Nullable String client;

  @Option(names = "--jvm-arg", paramLabel = "FLAG", description = ClientOptions.JVM_ARG)
  List<String> jvmArgs = new ArrayList<>();

  @Override
  int run(Console console) throws IOException {
    String launcher = System.getProperty("hafensim.launcher");
    if (launcher == null) {
      throw new BadInput("bench times the launcher, so start it through that");
    }
    if (client == null && !jvmArgs.isEmpty()) {
      throw new BadInput(ClientOptions.JVM_ARG_ALONE);
    }
    if (runs < 1) {
      throw new BadInput("--runs must be at least 1, not " + runs);
    }
    console.out().write(new Benchmark(launcher, file, resources, client, jvmArgs).run(runs));
    return Console.FINE;
  }
}
