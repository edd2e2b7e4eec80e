package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.analysis.explain.Kind;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.check.Verdict;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a draft fails in the same way as the original scenario.
 *
 * @param rules those of the client that the model stands in for; else null
 * @param wanted the failure to keep
 * @param causes the faults that have to be behind it
 */
record FailureMatcher(
    Scenario scenario, Target target, @Nullable Rules rules, Failure wanted, Set<Kind> causes) {
  /** How the check fails, in any way; null if it holds, says nothing, or a crash comes first. */
  @Nullable Failure run(Draft draft) {
    try {
      Scenario trial =
          draft.given()
              ? Scenario.parse(scenario.place().file(), draft.text(scenario.name()))
              : scenario.again(
                  draft.stored().replacing(scenario.source(), draft.conditions()),
                  List.of(wanted.check()));
      return run(trial);
    } catch (Undrivable e) {
      throw e;
    } catch (BadInput e) {
      return null;
    }
  }

  @Nullable Failure run(Scenario trial) {
    Source source = trial.source().with(Conditions.NONE.withRules(rules));
    List<Verdict> verdicts =
        ScenarioRun.run(trial.again(source, trial.checks()), target).verdicts();
    Failure failure = verdicts.size() == 1 ? verdicts.get(0).failure() : null;
    return failure != null
            && isCrash(failure) == isCrash(wanted)
            && (!failure.onlyAwaitsATask(source.conditions())
                || wanted.onlyAwaitsATask(scenario.source().conditions()))
            && (causes.isEmpty() || ActiveFaults.of(source, failure).containsAll(causes))
        ? failure
        : null;
  }

  boolean keeps(@Nullable Failure failure) {
    return failure != null && RecordedText.alike(wanted.way(), failure.way());
  }

  /** Throws {@link BadInput} unless a file that has been written fails in the wanted way. */
  void requireSameIn(Path file) {
    if (!keeps(run(Scenario.read(file)))) {
      throw new BadInput(
          "wrote "
              + file
              + ", but the check does not fail there as it did; does the replay differ from run to"
              + " run?");
    }
  }

  static boolean isCrash(Failure failure) {
    return failure.check().claim() instanceof Check.Crash;
  }
}
