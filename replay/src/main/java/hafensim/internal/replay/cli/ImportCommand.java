package hafensim.internal.replay.cli;

import hafensim.internal.recorder.hlog.LogWriter;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.summary.Inventory;
import hafensim.internal.sim.Caveat;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Convert a client recording to a .hlog, which holds nothing private and the resource facts"
            + " that it needs.",
    sortOptions = false)
final class ImportCommand extends Task {
  @Parameters(paramLabel = "REC", description = "The client's recording, gzipped or not.")
  Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "LOG",
      description = "The .hlog to write.")
  Path output;

  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    Inventory log = new Inventory(reading.open(file, console));
    try (log) {
      WholeFile.write(output, reading.inputs(file), out -> LogWriter.copy(log, out));
    }
    if (!log.missing().isEmpty()) {
      console.warn(Caveat.missing(log.missing()).text());
    }
    return console.report(log.ending());
  }
}
