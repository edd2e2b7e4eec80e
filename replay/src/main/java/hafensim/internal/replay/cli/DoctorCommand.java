package hafensim.internal.replay.cli;

import hafensim.internal.replay.analysis.summary.ClientSupport;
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
    ClientSupport support = new ClientSupport(build);
    console.print(support.toString());
    return Conclusion.of(!support.healthy(), support.verdict(), support.gaps());
  }
}
