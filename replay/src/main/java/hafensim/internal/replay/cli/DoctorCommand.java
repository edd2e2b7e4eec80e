package hafensim.internal.replay.cli;

import hafensim.internal.replay.analysis.summary.Checkup;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.sim.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "List what hafensim finds in a client, for replaying and for recording.",
    sortOptions = false)
final class DoctorCommand extends VerdictTask {
  @Mixin ClientOptions engine;

  @Override
  Conclusion judge(Console console) {
    ClientBuild build = engine.build();
    if (build == null) {
      throw new BadInput(
          "name the client with --client, as a jar, a folder of classes or a classpath");
    }
    Checkup checkup = new Checkup(build);
    console.print(checkup.toString());
    return Conclusion.of(!checkup.healthy(), checkup.verdict(), checkup.gaps());
  }
}
