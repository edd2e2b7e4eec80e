package hafensim.internal.replay.analysis.summary;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.List;

/** Describes how the client's clock caught up with the server's. */
final class ClockSummary {
  /** Below this gap, the pull towards the server's rate outweighs the pull that closes the gap. */
  private static final double RESTING_GAP = 2;

  private static final long NONE = -1;

  private long setNanos = NONE;
  private long nanNanos = NONE;
  private long restingSince = NONE;
  private double leastGap;
  private double greatestGap;
  private double gap;
  private double serverRate;
  private double widestStray;
  private long widestStrayNanos;

  void frame(Frame frame) {
    if (nanNanos != NONE || (setNanos == NONE && number(frame, BuiltInField.CLOCK_SGTIME) == 0)) {
      return;
    }
    setNanos = setNanos == NONE ? frame.nanos() : setNanos;
    double newRate = number(frame, BuiltInField.CLOCK_STIMEFAC);
    double newGap = number(frame, BuiltInField.CLOCK_GAP);
    if (Double.isNaN(newGap)) {
      nanNanos = frame.nanos();
      return;
    }
    gap = newGap;
    serverRate = newRate;
    leastGap = Math.min(leastGap, gap);
    greatestGap = Math.max(greatestGap, gap);
    restingSince =
        Math.abs(gap) >= RESTING_GAP ? NONE : restingSince == NONE ? frame.nanos() : restingSince;
    double rate = number(frame, BuiltInField.CLOCK_CTIMEFAC);
    double stray = Math.max(rate / serverRate, serverRate / rate) - 1;
    if (stray > widestStray) {
      widestStray = stray;
      widestStrayNanos = frame.nanos();
    }
  }

  private static double number(Frame frame, Field field) {
    return frame.read(field) instanceof Datum.Real real ? real.value() : 0;
  }

  List<String> tell() {
    if (setNanos == NONE) {
      return List.of("never set by the server");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "set at "
            + Numbers.time(setNanos)
            + "; the server's rate was estimated as "
            + Numbers.rounded(serverRate, 3));
    lines.add(
        "the gap ran from "
            + Numbers.rounded(leastGap, 2)
            + " to "
            + Numbers.rounded(greatestGap, 2)
            + " game seconds, and ended at "
            + Numbers.rounded(gap, 2));
    if (nanNanos != NONE) {
      lines.add(
          "the clock became NaN at "
              + Numbers.time(nanNanos)
              + "; the numbers above are from before that");
    } else if (restingSince == NONE) {
      lines.add("it had not settled within 2 game seconds by the end");
    } else {
      lines.add("it stayed within 2 game seconds from " + Numbers.time(restingSince));
    }
    // The chase stops at 10%, and overshoots that by a step.
    if (widestStray > 0.105) {
      lines.add(
          "its rate was "
              + Numbers.rounded(widestStray * 100, 0)
              + "% from the server's at "
              + Numbers.time(widestStrayNanos)
              + ", outside the 10% band");
    }
    return lines;
  }
}
