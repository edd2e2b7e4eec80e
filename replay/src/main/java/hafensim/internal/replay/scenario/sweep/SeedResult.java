package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.check.Verdict;
import java.util.List;

/**
 * The result of running a scenario under one seed's faults.
 *
 * @param done the faults, a line each
 * @param failed the checks that they broke
 * @param vacuous how many checks they left with nothing to test
 */
public record SeedResult(long seed, List<String> done, List<Verdict> failed, int vacuous) {
  /** For one that failed, safe for a terminal. */
  public String describe(String command) {
    StringBuilder text = new StringBuilder("FAIL  seed " + seed + "\n");
    done.forEach(line -> text.append("  ").append(Plain.line(line)).append('\n'));
    for (Verdict verdict : failed) {
      text.append("  ").append(Plain.line(verdict.place() + ": " + verdict.title())).append('\n');
      text.append("    ").append(Plain.line(verdict.summary())).append('\n');
    }
    return text.append("  reproduce it: ").append(Plain.line(command)).append('\n').toString();
  }
}
