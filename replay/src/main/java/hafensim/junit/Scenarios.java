package hafensim.junit;

import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.replay.scenario.check.Result;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.replay.scenario.check.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs scenario files as tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> scenarios() {
 *   return Scenarios.in(Path.of("src/test/scenarios"));
 * }
 * }</pre>
 */
public final class Scenarios {
  private Scenarios() {}

  /**
   * A test for each scenario in these files and folders. One fails where {@code hafensim check}
   * would, with the same words, and is aborted if there is something that it did not look at. No
   * golden is ever rewritten.
   */
  public static Stream<DynamicTest> in(Path... paths) {
    return tests(Target.MODEL, paths);
  }

  /**
   * The same, through a client's own code. A scenario with a check that was skipped, or that passed
   * on a stand-in of ours, is reported as aborted, with the reason.
   */
  public static Stream<DynamicTest> on(Client client, Path... paths) {
    return tests(client.target, paths);
  }

  private static Stream<DynamicTest> tests(Target target, Path... paths) {
    return Library.find(List.of(paths)).stream()
        .map(
            file ->
                DynamicTest.dynamicTest(file.toString(), file.toUri(), () -> run(file, target)));
  }

  private static void run(Path file, Target target) {
    Result result = ScenarioRun.run(file, name -> true, target, false).orElseThrow();
    if (result.verdicts().stream().anyMatch(Verdict::bad)) {
      throw new AssertionError(result.describe());
    }
    Assumptions.assumeFalse(
        !result.gaps().isEmpty()
            || result.verdicts().stream()
                .map(Verdict::status)
                .anyMatch(
                    Set.of(Verdict.Status.SKIPPED, Verdict.Status.STAND_IN, Verdict.Status.CUT_OFF)
                        ::contains),
        result::describe);
  }
}
