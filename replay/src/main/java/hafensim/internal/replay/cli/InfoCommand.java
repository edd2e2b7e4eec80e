package hafensim.internal.replay.cli;

import hafensim.internal.replay.analysis.summary.Inventory;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.sim.Gap;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Show what a log holds, without replaying it.", sortOptions = false)
final class InfoCommand extends Task {
  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
  Path file;

  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    Inventory log = new Inventory(reading.source(file, console).open());
    try (log) {
      log.skipToEnd();
    }
    console.out().write(log.describe(file.toString()));
    // The summary lists the other losses.
    return console.report(Gaps.of(log.ending()).only(Gap.Kind.BLOCKED));
  }
}
