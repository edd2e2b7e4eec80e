package hafensim.internal.replay.cli;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.replay.output.trace.EventLines;
import hafensim.internal.replay.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Print every event of a log as JSON Lines.", sortOptions = false)
final class CatCommand extends Task {
  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
  Path file;

  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    Log whole = reading.source(file, console).open();
    // A .hlog is printed whole, so that a player can see all that it holds.
    boolean recording = whole.header().formatVersion() == 0 && !Scenario.isScenario(file);
    Log log = recording ? PrivacyFilter.shareable(whole) : whole;
    try (log) {
      EventLines.write(log, console.out());
    }
    return console.report(log.ending());
  }
}
