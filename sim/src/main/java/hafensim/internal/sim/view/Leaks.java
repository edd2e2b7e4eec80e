package hafensim.internal.sim.view;

import java.util.List;

/**
 * What a real client still holds of the objects that left and the widgets that were destroyed.
 *
 * @param departures how many have left or been destroyed, held or not, apart from the widgets that
 *     a client destroys as it starts
 * @param held the one that left first comes first
 */
public record Leaks(long departures, List<Held> held) {
  /**
   * Those that are held by chains of one shape.
   *
   * @param what the first of them, and how it went
   * @param leftNanos when that one went, from the session's start
   * @param chain what holds that one, from the root down
   * @param shape the chain with no keys, which is the same for all of them
   * @param behind how many more are held only through these
   */
  public record Held(
      String what, long leftNanos, List<String> chain, String shape, int count, int behind) {}
}
