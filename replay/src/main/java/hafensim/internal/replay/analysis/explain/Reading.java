package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import org.jspecify.annotations.Nullable;

/** The clock's values in one frame. */
public record Reading(
    long nanos, double gameTime, double serverTime, double rate, double serverRate, double gap) {
  /** Null if the replay does not have the clock. */
  public static @Nullable Reading of(Frame frame) {
    return frame.read(BuiltInField.CLOCK_GTIME) instanceof Datum.Real gameTime
            && frame.read(BuiltInField.CLOCK_SGTIME) instanceof Datum.Real serverTime
            && frame.read(BuiltInField.CLOCK_CTIMEFAC) instanceof Datum.Real rate
            && frame.read(BuiltInField.CLOCK_STIMEFAC) instanceof Datum.Real serverRate
            && frame.read(BuiltInField.CLOCK_GAP) instanceof Datum.Real gap
        ? new Reading(
            frame.nanos(),
            gameTime.value(),
            serverTime.value(),
            rate.value(),
            serverRate.value(),
            gap.value())
        : null;
  }

  /** Whether the server has set it yet. */
  public boolean set() {
    return serverTime != 0;
  }

  /** A span of game time as a player would put it. */
  public static String gameSpan(double seconds) {
    double size = Math.abs(seconds);
    return size < 120
        ? Numbers.rounded(size, 1) + " game seconds"
        : size < 7200
            ? Numbers.rounded(size / 60, 1) + " game minutes"
            : Numbers.rounded(size / 3600, 1) + " game hours";
  }
}
