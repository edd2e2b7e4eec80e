package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.check.Verdict;
import hafensim.internal.sim.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Runs a scenario with no fault added, and decides which of its checks a sweep can use. */
final class Baseline {

  private Baseline() {}

  static Result run(Scenario scenario, Target target) {
    if (scenario.checks().isEmpty()) {
      throw new BadInput(
          scenario.place().path()
              + " has no check under `expect:`, and a sweep leaves goldens out");
    }
    return ScenarioRun.run(
        new Scenario(scenario.name(), scenario.place(), scenario.source(), scenario.checks(), null),
        target);
  }

  static List<Check> passing(
      Scenario scenario, List<Verdict> verdicts, Target target, Consumer<String> notes) {
    requirePass(verdicts, "with no fault added");
    List<Check> checks = new ArrayList<>(scenario.checks());
    for (Verdict verdict : verdicts) {
      if (Set.of(Verdict.Status.KNOWN, Verdict.Status.SKIPPED, Verdict.Status.CUT_OFF)
          .contains(verdict.status())) {
        notes.accept(verdict.place() + ": left out: " + verdict.summary());
        checks.removeIf(check -> check.place().equals(verdict.place()));
      }
    }
    if (checks.isEmpty()) {
      throw new BadInput(
          scenario.place().path() + " has no check that passes, so there is nothing to break");
    }
    if (checks.stream().noneMatch(check -> check.claim() instanceof Check.Crash)
        && checks.size() < scenario.checks().size()) {
      // A known crash is left out too, and would then fail every seed.
      requirePass(
          ScenarioRun.run(scenario.again(scenario.source(), checks), target).verdicts(),
          "with no fault added");
    }
    return checks;
  }

  static Gaps gaps(Scenario scenario, Result plain, List<Check> kept) {
    Gaps gaps = plain.gaps();
    int left = scenario.checks().size() - kept.size();
    if (left > 0) {
      gaps =
          gaps.and(
              Numbers.count(left, "check"),
              "a sweep keeps only those that pass with no fault added");
    }
    if (plain.verdicts().stream().anyMatch(each -> each.status() == Verdict.Status.STAND_IN)) {
      gaps = gaps.and("the client's own code", "a check reads our stand-in");
    }
    return scenario.golden() == null ? gaps : gaps.and("the golden", "a sweep leaves it out");
  }

  static void requirePass(List<Verdict> verdicts, String how) {
    for (Verdict verdict : verdicts) {
      if (verdict.bad()) {
        throw new BadInput(
            verdict.place()
                + ": a sweep needs a scenario that passes, and this does not "
                + how
                + ": "
                + verdict.title()
                + ": "
                + verdict.summary());
      }
    }
  }
}
