package hafensim.internal.replay.cli;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.scenario.init.BrokenBuild;
import hafensim.internal.replay.scenario.init.Bundle;
import hafensim.internal.replay.scenario.init.Starter;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Start testing a client: write a profile, scenarios, goldens and a CI job.",
      "It runs the bundled scenarios on the client, and lists where it differs from them.",
      "If the client crashes, it writes nothing and exits 1."
    },
    sortOptions = false)
final class InitCommand extends Task {
  private static final int SCENARIOS_A_LINE = 10;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "A new or empty folder. Default: sim.")
  Path folder = Path.of("sim");

  @Option(
      names = "--client",
      required = true,
      paramLabel = "JAR",
      description = "The client: a jar, a folder of classes or a classpath.")
  String client;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "A profile that you already have. The one in DIR starts as a copy of it.")
  @Nullable Path profile;

  @Override
  int run(Console console) {
    if (client.equals("model")) {
      throw new BadInput(
          "init is for a real client; the model runs the bundled scenarios as they are");
    }
    ClientSetup setup =
        profile == null ? ClientSetup.USUAL : ClientSetup.USUAL.withProfile(profile);
    try {
      console.print(
          new Starter(Bundle.installed(), new ClientBuild(client, setup), folder)
              .write(
                  (done, all) -> {
                    if (done % SCENARIOS_A_LINE == 0 || done == all) {
                      console.say(done + " of " + all + " scenarios tried on the client");
                    }
                  }));
      return Console.FINE;
    } catch (BrokenBuild e) {
      console.print(String.valueOf(e.getMessage()));
      return Console.FINDING;
    }
  }
}
