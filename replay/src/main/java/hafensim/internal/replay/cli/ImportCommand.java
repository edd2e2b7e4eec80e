package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.replay.analysis.summary.Inventory;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Convert a client recording to a .hlog, which holds no key, chat or names, and has the"
            + " resource facts that it needs.",
    sortOptions = false)
final class ImportCommand extends Task {
  @Parameters(
      paramLabel = "REC",
      description =
          "The client's recording, gzipped or not; or a .hlog, to add the facts that it lacks.")
  Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "LOG",
      description = "The .hlog to write.")
  Path output;

  @Mixin PrivacyOptions privacy;
  @Mixin ReadOptions reading;

  @Option(
      names = "--no-cache",
      description =
          "Do not look in the client's cache, which otherwise comes after any --resources.")
  boolean noCache;

  @Override
  int run(Console console) throws IOException {
    Source source = reading.source(file, noCache ? Logs.Cache.NEVER : Logs.Cache.ALSO, console);
    return write(source::open, privacy.state(), output, source, console);
  }

  /** Writes the log, and tells what it lacks. */
  static int write(
      Supplier<Log> content, ObjectState state, Path output, Source source, Console console) {
    Inventory log =
        WholeFile.write(
            output,
            source.files(),
            out -> {
              Logs.spareOriginal(output);
              try (Inventory read = new Inventory(PrivacyFilter.forLog(state).on(content.get()))) {
                if (LogWriter.copy(read, out).damaged() && Files.isRegularFile(output)) {
                  console.report(read.ending());
                  throw new BadInput(
                      output
                          + " was not replaced; choose a new name for what comes before the"
                          + " damage");
                }
                return read;
              }
            });
    List<String> leftOut = log.ending().leftOut().lines();
    if (!leftOut.isEmpty()) {
      console.say("left out: " + String.join("; ", leftOut));
    }
    if (!log.missing().isEmpty()) {
      console.warn(Gap.ofMissing(log.missing(), Topic.OBJECTS).warning());
    }
    if (source.conditions().choosesAnything()) {
      console.warn("the log has the scenario's messages, and not its fps, stall, set or rules");
    }
    int status = console.report(log.ending());
    if (log.ending().damaged()) {
      console.say(
          "wrote what comes before the damage to " + output + ", which is marked as damaged");
    }
    return status;
  }
}
