package hafensim.internal.replay.cli;

import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.shrink.Shrinker;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Rules;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Find the smallest input on which a scenario's check still fails, and write it"
            + " as a scenario.",
    sortOptions = false)
final class ShrinkCommand extends Task {
  @Parameters(paramLabel = "SCENARIO", description = "A scenario with a check that fails.")
  Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Where to write NAME.min.yaml.")
  Path folder;

  @Option(
      names = "--check",
      paramLabel = "N|TEXT",
      description =
          "The check, by its number from 1 or by part of its text. Default: the first that fails.")
  @Nullable String check;

  @Mixin TargetOptions options;

  @Override
  int run(Console console) {
    Scenario scenario = TargetOptions.scenario(file);
    Target target = options.target();
    Rules clientRules = target.client() == null ? null : target.client().probe().rules();
    Shrinker shrinker = new Shrinker(scenario, target, check, folder, console::say);
    Thread onInterrupt =
        new Thread(
            () -> {
              try {
                shrinker.interrupt();
              } catch (BadInput e) {
                console.say(String.valueOf(e.getMessage()));
              }
            });
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      console.print(shrinker.run(clientRules));
    } catch (RuntimeException e) {
      // An interrupt ends the client's JVM too, which is no news.
      if (release(onInterrupt)) {
        throw e;
      }
    }
    release(onInterrupt);
    return Console.FINE;
  }

  /** False if the JVM is on its way out, with the interrupt's own status. */
  private static boolean release(Thread hook) {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      return false;
    }
  }
}
