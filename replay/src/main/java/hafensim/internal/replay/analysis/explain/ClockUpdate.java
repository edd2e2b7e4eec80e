package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.InputText;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.Map;

/** A game time that the server sent, and when it came. */
record ClockUpdate(long nanos, Input.ServerTime sent) {
  /** A clock update that is further than this from the last sets the clock at once. */
  static final int MOST_ADVANCE = 500;

  static Finding.Span span(List<ClockUpdate> updates) {
    return new Finding.Span(updates.get(0).nanos, updates.get(updates.size() - 1).nanos);
  }

  double advance(ClockUpdate earlier) {
    return sent.gameTime() - earlier.sent.gameTime();
  }

  double secondsAfter(ClockUpdate earlier) {
    return (double) (nanos - earlier.nanos) / 1e9;
  }

  boolean rebases(ClockUpdate earlier) {
    return !sent.incremental() || Math.abs(advance(earlier)) > MOST_ADVANCE;
  }

  /** Whether it came within a second of the last, though it was sent much longer after that. */
  boolean bunched(ClockUpdate earlier, double serverRate) {
    double apart = secondsAfter(earlier);
    double advance = advance(earlier);
    return apart < 1 && advance > 1 && advance <= MOST_ADVANCE && advance > 3 * apart * serverRate;
  }

  ClockUpdate movedBy(double gameSeconds) {
    return new ClockUpdate(
        nanos, new Input.ServerTime(sent.incremental(), sent.gameTime() + gameSeconds));
  }

  @Override
  public String toString() {
    return "at " + Times.format(nanos) + ": " + new InputText(Map.of()).of(sent);
  }
}
