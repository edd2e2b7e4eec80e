package hafensim.internal.replay.cli;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.analysis.verify.Verification;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Replay a live log, and compare it with the checkpoints of the client that recorded it.",
    sortOptions = false)
final class VerifyCommand extends VerdictTask {
  @Parameters(paramLabel = "LOG", description = "A .hlog that the recorder wrote.")
  Path file;

  @Mixin ClientOptions engine;
  @Mixin ReadOptions reading;

  @Override
  Conclusion judge(Console console) {
    ClientBuild client = engine.build();
    Source source = reading.source(file, console).through(client);
    if (source.conditions().choosesAnything() || source.conditions().edited()) {
      throw new BadInput(
          file + " changes its session, so the checkpoints do not apply; verify the log itself");
    }
    Verification verification;
    Outcome outcome;
    try (Log log = source.open();
        Replay replay = source.start(log)) {
      verification = new Verification(log.header(), replay.provenance(), replay.ownSettingGaps());

      outcome = replay.run(verification);
    }
    if (!verification.hasCheckpoints()) {
      console.describe(outcome, List.of());
      console.report(outcome.ending());
      throw new BadInput(
          file
              + " has no checkpoints, so there is nothing to verify it against; "
              + (outcome.ending().losses().isEmpty()
                  ? "`hafensim record` makes a log that has"
                  : "they may be in the part that is lost"));
    }
    console.print(
        verification.details(reading.words(file) + (client == null ? "" : client.options())));
    console.describe(outcome, verification.fields());
    return Conclusion.of(
        !verification.agrees() || !outcome.recorded().isEmpty(),
        verification.verdict(outcome),
        verification.gaps(outcome));
  }
}
