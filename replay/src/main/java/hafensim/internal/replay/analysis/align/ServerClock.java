package hafensim.internal.replay.analysis.align;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** When each of the server's clock updates reached one session. */
final class ServerClock {
  private record Update(long nanos, double gameTime) {}

  /**
   * Clock updates come every few seconds. Between two that are further apart, the clock may have
   * jumped.
   */
  private static final double MOST_APART = 500;

  private final List<Update> updates = new ArrayList<>();

  ServerClock(Source source, String name) {
    try (Log log = source.open()) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (event.input() instanceof Input.ServerTime update
            && Double.isFinite(update.gameTime())) {
          updates.add(new Update(event.nanos(), update.gameTime()));
        }
      }
    }
    if (updates.size() < 2) {
      throw new BadInput(name + " has fewer than two server times (tm), so it cannot be lined up");
    }
    updates.sort(Comparator.comparingDouble(Update::gameTime));
  }

  /**
   * What to add to a time of the other session to get this one's. It is the median over the clock
   * updates, so that late ones do not count.
   */
  long offsetOf(ServerClock other) {
    List<Long> offsets = new ArrayList<>(other.offsetsIn(this));
    offsetsIn(other).forEach(offset -> offsets.add(-offset));
    if (offsets.isEmpty()) {
      throw new BadInput(
          "the two share no game time: A has "
              + this
              + ", and B "
              + other
              + "; were they in one world at once?");
    }
    Collections.sort(offsets);
    // Clock updates jitter by more than a millisecond.
    return Math.round((double) offsets.get(offsets.size() / 2) / 1e6) * 1_000_000;
  }

  /**
   * For each clock update that falls between two of the other's, how much later the other's own
   * time then was.
   */
  private List<Long> offsetsIn(ServerClock other) {
    List<Long> offsets = new ArrayList<>();
    int next = 1;
    for (Update update : updates) {
      while (next < other.updates.size() - 1
          && other.updates.get(next).gameTime() < update.gameTime()) {
        next++;
      }
      Update low = other.updates.get(next - 1);
      Update high = other.updates.get(next);
      double apart = high.gameTime() - low.gameTime();
      double share = (update.gameTime() - low.gameTime()) / apart;
      if (share >= 0 && share <= 1 && apart <= MOST_APART) {
        offsets.add(
            low.nanos()
                + Math.round(share * (double) (high.nanos() - low.nanos()))
                - update.nanos());
      }
    }
    return offsets;
  }

  @Override
  public String toString() {
    return Numbers.rounded(updates.get(0).gameTime(), 0)
        + ".."
        + Numbers.rounded(updates.get(updates.size() - 1).gameTime(), 0);
  }
}
