package hafensim.internal.replay.analysis.align;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the offset from positions in A's session to those in B's. It takes the offset on which most
 * shared objects agree, going by the positions that the server sent.
 */
final class Origins {
  /** In 1024ths of a tile, as the wire has them, so that equal ones are equal to the bit. */
  record Offset(long x, long y) {
    private static final long GRID = 100 * 1024;

    /** The server starts each session at the corner of some grid. */
    boolean ofWholeGrids() {
      return x % GRID == 0 && y % GRID == 0;
    }
  }

  private final Map<Long, Offset> votes = new HashMap<>();
  private final Map<Offset, Integer> counts = new LinkedHashMap<>();
  private @Nullable Offset chosen;

  /** Takes null for an object that one of them does not have. */
  void vote(long gob, @Nullable Offset offset) {
    Offset before = offset == null ? votes.remove(gob) : votes.put(gob, offset);
    if (before != null) {
      counts.computeIfPresent(before, (key, count) -> count == 1 ? null : count - 1);
    }
    if (offset != null) {
      counts.merge(offset, 1, Integer::sum);
    }
  }

  /** Null while they have no object in common. One stray object does not change it. */
  @Nullable Offset offset() {
    chosen = votes.isEmpty() ? null : chosen;
    for (Offset each : counts.keySet()) {
      if (chosen == null || weight(each) > Math.max(weight(chosen), 1)) {
        chosen = each;
      }
    }
    return chosen;
  }

  private double weight(Offset offset) {
    return counts.getOrDefault(offset, 0) + (offset.ofWholeGrids() ? 0.5 : 0);
  }
}
