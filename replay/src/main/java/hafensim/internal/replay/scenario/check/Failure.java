package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.scenario.Check;

/**
 * A check that a replay broke.
 *
 * @param way equal for two failures of one kind: false, NaN, absent, or a crash for one reason
 * @param nanos how long the session has to last in order to show it, or {@link Frame#END}
 */
public record Failure(Check check, String way, long nanos) {

  /** Whether the check may merely have assumed that a late task had run. */
  public boolean onlyAwaitsATask(Conditions conditions) {
    return !(check.claim() instanceof Check.Crash) && conditions.awaitsATask(nanos);
  }
}
