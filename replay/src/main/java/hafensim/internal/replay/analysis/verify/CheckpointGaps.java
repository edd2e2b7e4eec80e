package hafensim.internal.replay.analysis.verify;

import static java.util.stream.Collectors.toSet;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Finds the checkpoint values that a replay cannot be expected to match, so that they do not count
 * as differences.
 */
final class CheckpointGaps {
  private record Cause(Field field, String why) {}

  /** Whether the log has what the renderer and the resources' own code decided. */
  private final boolean decisions;

  private final Map<Cause, Long> checkpoints = new LinkedHashMap<>();
  private boolean anyTree;

  /** Whether the client has a game time to draw by, and none that its tick moves on. */
  private boolean smoothingClock;

  CheckpointGaps(Header header) {
    this.decisions = header.decisions();
  }

  void follow(Input input) {
    if (input instanceof Input.Checkpoint checkpoint) {
      smoothingClock = !checkpoint.values().containsKey(BuiltInField.CLOCK_GTIME);
    }
    anyTree |=
        input instanceof Input.ResourceArrival arrival
            && arrival.facts() != null
            && arrival.facts().sways();
  }

  /** Takes two values that are not equal, and notes them if that says nothing of the client. */
  boolean excuses(Field field, Datum live, Datum replayed) {
    String why;
    if (replayed.equals(Datum.UNKNOWN)) {
      why = "the replay does not know its value";
    } else if (smoothingClock && field == BuiltInField.DRAWN_TIME) {
      why = "this old clock moves whenever it is read, and a log does not record when that was";
    } else if (!decisions && field == BuiltInField.SWAY_ACTIVE && anyTree) {
      why = "a log from before format 3 does not record which trees sway";
    } else if (!decisions && field == BuiltInField.PLUMES_SHOWN && fewer(live, replayed)) {
      why = "a log from before format 3 does not record when a plume waits for its textures";
    } else {
      return false;
    }
    checkpoints.merge(new Cause(field, why), 1L, Long::sum);
    return true;
  }

  private static boolean fewer(Datum live, Datum replayed) {
    return live instanceof Datum.Count shown
        && replayed instanceof Datum.Count expected
        && shown.value() < expected.value();
  }

  Set<Field> fields() {
    return checkpoints.keySet().stream().map(Cause::field).collect(toSet());
  }

  Gaps gaps() {
    Gaps gaps = Gaps.NONE;
    for (Map.Entry<Cause, Long> each : checkpoints.entrySet()) {
      Cause cause = each.getKey();
      String at = Numbers.count(each.getValue(), "checkpoint");
      gaps = gaps.and(cause.field() + " at " + at, cause.why());
    }
    return gaps;
  }
}
