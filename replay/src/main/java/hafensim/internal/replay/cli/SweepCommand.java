package hafensim.internal.replay.cli;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.sweep.FaultKind;
import hafensim.internal.replay.scenario.sweep.Sweep;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Run a passing scenario with random faults of the frame rate, the network,"
            + " resource loading and a client's tasks. It exits 1 if any seed breaks a check.",
    sortOptions = false)
final class SweepCommand extends VerdictTask {
  private static final int USUAL_SEEDS = 100;
  private static final int MOST_SEEDS = 10_000_000;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario whose checks pass.")
  Path file;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "How many seeds to run. Default: 100, or 1 with --seed.")
  @Nullable Integer seeds;

  @Option(names = "--seed", paramLabel = "FIRST", description = "The first seed. Default: 1.")
  @Nullable Integer first;

  @Option(
      names = "--faults",
      paramLabel = "KIND",
      split = ",",
      description = "Only these of fps, stall, delay, burst, loss, repeat, reorder, load and race.")
  List<String> faults = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Write a scenario and its log here for each seed that fails.")
  @Nullable Path folder;

  @Mixin TargetOptions options;

  private int failed;
  private int vacuous;

  @Override
  Conclusion judge(Console console) {
    int count = seeds != null ? seeds : first == null ? USUAL_SEEDS : 1;
    int from = first == null ? 1 : first;
    if (count < 1 || count > MOST_SEEDS || from < 0 || from > Integer.MAX_VALUE - count) {
      throw new BadInput(
          "--seeds is from 1 to the limit of "
              + MOST_SEEDS
              + ", and a seed from 0 to "
              + (Integer.MAX_VALUE - 1));
    }
    Set<FaultKind> kinds =
        faults.isEmpty() ? EnumSet.allOf(FaultKind.class) : EnumSet.noneOf(FaultKind.class);
    faults.forEach(
        name -> kinds.add(Suggestions.choose("fault", name.strip(), List.of(FaultKind.values()))));
    Scenario scenario = TargetOptions.scenario(file);
    Target target = options.target();
    if (!faults.isEmpty() && kinds.contains(FaultKind.RACE) && target.client() == null) {
      throw new BadInput(
          "the fault race needs a real client's tasks, and the model has none; add --client");
    }
    Sweep sweep = new Sweep(scenario, target, kinds, console::say);
    if (target.client() != null && count > 1) {
      console.say(
          "running "
              + count
              + " seeds on the client, which takes a while; a failure is printed when it is found");
    }
    sweep.run(
        from,
        count,
        trial -> {
          if (!trial.failed().isEmpty()) {
            failed++;
            console.print(trial.describe(command(trial.seed(), kinds)));
            if (folder != null) {
              console.say("wrote " + sweep.write(trial, folder));
            }
          } else if (trial.vacuous() > 0) {
            vacuous++;
          }
          // After a failure the status is settled, so with no reader and no files the rest is
          // wasted.
          return folder != null || !console.unread();
        });
    console.print(failed > 0 ? "\n" : "");
    Gaps gaps = sweep.gaps();
    for (FaultKind kind : kinds) {
      if (!faults.isEmpty() && !sweep.plants(kind)) {
        gaps =
            gaps.and(
                "the fault " + kind,
                "it has no " + (kind == FaultKind.RACE ? "task" : "message") + " to act on");
      }
    }
    if (vacuous == count) {
      gaps =
          gaps.and(
              Gap.of("a check", "every seed left it with nothing to test").as(Gap.Kind.ESSENTIAL));
    }
    return Conclusion.of(
        failed > 0,
        Numbers.count(count, "seed")
            + ": "
            + (count - failed - vacuous)
            + " passed, "
            + failed
            + " failed, "
            + vacuous
            + " left a check with nothing to test",
        gaps);
  }

  private String command(long seed, Set<FaultKind> kinds) {
    return "hafensim sweep "
        + Plain.argument(new Place(file, 1, 1).path())
        + " --seed "
        + seed
        + (faults.isEmpty()
            ? ""
            : " --faults " + kinds.stream().map(FaultKind::toString).collect(joining(",")))
        + options.words()
        + " -o "
        + (folder == null ? "failures" : Plain.argument(new Place(folder, 1, 1).path()));
  }
}
