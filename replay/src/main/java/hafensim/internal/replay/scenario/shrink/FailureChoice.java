package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.check.Verdict;
import hafensim.internal.sim.BadInput;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks the failure to shrink. */
final class FailureChoice {
  private FailureChoice() {}

  /**
   * Throws {@link BadInput} if there is none.
   *
   * @param choice a check's number from 1, or some of its text; null for the first that fails
   */
  static Failure of(Scenario scenario, Target target, @Nullable String choice) {
    List<Check> checks = choice == null ? scenario.checks() : chosen(scenario.checks(), choice);
    Scenario trial =
        new Scenario(
            scenario.name(),
            scenario.place(),
            scenario.source(),
            checks.stream().map(Check::again).toList(),
            choice == null ? scenario.golden() : null);
    Result result = ScenarioRun.run(trial, target);
    List<Verdict> verdicts = result.verdicts();
    if (!verdicts.isEmpty() && verdicts.get(0).title().equals(ScenarioRun.DAMAGED)) {
      throw refusal(verdicts.get(0));
    }
    return verdicts.stream()
        .map(Verdict::failure)
        .filter(Objects::nonNull)
        .filter(
            failure ->
                choice == null
                    || checks.stream()
                        .anyMatch(check -> check.title().equals(failure.check().title())))
        .findFirst()
        .orElseThrow(() -> nothing(trial, result, choice));
  }

  private static List<Check> chosen(List<Check> checks, String choice) {
    List<Check> chosen =
        IntStream.range(0, checks.size())
            .filter(
                i ->
                    choice.matches("[0-9]+")
                        ? choice.equals(Integer.toString(i + 1))
                        : checks.get(i).title().contains(choice))
            .mapToObj(checks::get)
            .toList();
    if (chosen.isEmpty()) {
      throw new BadInput(
          "--check "
              + choice
              + " is neither the number nor part of the text of a check; the scenario has "
              + Numbers.count(checks.size(), "check"));
    }
    return chosen;
  }

  private static BadInput nothing(Scenario scenario, Result result, @Nullable String choice) {
    List<Verdict> verdicts = result.verdicts();
    String file = scenario.place().path();
    int ofChecks = verdicts.size() - (scenario.golden() == null ? 0 : 1);
    for (Verdict verdict : verdicts.subList(0, ofChecks)) {
      if (verdict.bad()
          || verdict.status() == Verdict.Status.SKIPPED
          || verdict.status() == Verdict.Status.CUT_OFF) {
        return refusal(verdict);
      }
    }
    if (ofChecks < verdicts.size() && verdicts.get(ofChecks).bad()) {
      return new BadInput(
          file
              + " fails only by its golden, which any smaller session would fail too; write what"
              + " differs as a check under `expect:`, and shrink that");
    }
    return new BadInput(
        (choice == null ? file : "--check " + choice + " of " + file)
            + " passes, so there is nothing to shrink"
            + (result.gaps().isEmpty() ? "" : ". " + result.gaps()));
  }

  private static BadInput refusal(Verdict verdict) {
    return new BadInput(
        verdict.place()
            + ": there is no failing check to shrink: "
            + verdict.title()
            + ": "
            + verdict.summary());
  }
}
