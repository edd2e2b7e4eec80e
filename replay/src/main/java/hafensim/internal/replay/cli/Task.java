package hafensim.internal.replay.cli;

import java.io.IOException;
import picocli.CommandLine.Option;

/** A command. Picocli fills its fields in before it runs. */
abstract class Task {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Gives the exit status. An {@link IOException} is a failure to write standard output. */
  abstract int run(Console console) throws IOException;
}
