package hafensim.internal.replay.cli;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.AcceptedSkips;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that judges scenarios. */
final class TargetOptions {
  @Mixin ClientOptions engine = new ClientOptions();

  @Option(
      names = "--accept-skip",
      paramLabel = "NAME",
      split = ",",
      description =
          "A setting, a field, `rules` or `model-only`, that the client may lack. A check that"
              + " needs it is skipped, where it would fail.")
  List<String> skips = new ArrayList<>();

  @Option(
      names = "--resources",
      paramLabel = "PATH",
      description = "A folder or jar of resources whose code the client may run. Repeatable.")
  List<Path> resources = new ArrayList<>();

  Target target() {
    return target(Target.USUAL_NAME);
  }

  Target target(String clientName) {
    return new Target(engine.build(resources), clientName, AcceptedSkips.parse(skips));
  }

  /** As a command line has them, each after a space. */
  String words() {
    return target().options()
        + (engine.timeout == null ? "" : " --timeout " + Plain.argument(engine.timeout))
        + target().skips().options();
  }

  static Scenario scenario(Path file) {
    if (!Scenario.isScenario(file)) {
      throw new BadInput(
          file
              + " is not a scenario (*.yaml or *.yml); name a log in one under `log:`, or have"
              + " `explain --scenario DIR` write one for each fault");
    }
    return Scenario.read(file);
  }
}
