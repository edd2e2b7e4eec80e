package hafensim.internal.replay.analysis.explain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A steady rise of the heap that lasts to the end of some readings.
 *
 * @param bytes by how much, beyond what the world's own growth explains
 */
record Rise(Rise.Level first, Rise.Level last, long bytes) {
  /** Less is within what caches and chance do. */
  static final long LEAST_BYTES = 128L << 20;

  static final int LEAST_LEVELS = 3;
  private static final int MOST_STARTS = 100;

  /**
   * The heap just after a collection.
   *
   * @param worldBytes how much of it the world may need
   * @param passingBytes how much garbage the world may have left so far
   */
  record Level(long nanos, long heapBytes, long mostBytes, long worldBytes, long passingBytes) {
    /** For a heap that may still have all its old garbage. */
    Level withPassing() {
      return new Level(nanos, heapBytes, mostBytes, worldBytes + passingBytes, 0);
    }

    long beyondWorld() {
      return heapBytes - worldBytes;
    }
  }

  long nanos() {
    return last.nanos() - first.nanos();
  }

  /** The longest that there is. */
  static Optional<Rise> in(List<Level> levels) {
    // What is freed later was no leak, so each level counts as the lowest from there on.
    long[] kept = new long[levels.size()];
    long least = Long.MAX_VALUE;
    for (int i = kept.length - 1; i >= 0; i--) {
      least = Math.min(least, levels.get(i).beyondWorld());
      kept[i] = least;
    }
    for (int first = 0;
        first <= kept.length - LEAST_LEVELS;
        first += 1 + kept.length / MOST_STARTS) {
      Rise rise =
          new Rise(
              levels.get(first), levels.get(kept.length - 1), kept[kept.length - 1] - kept[first]);
      if (rise.bytes() >= LEAST_BYTES && rise.nanos() > 0 && rise.isSteady(levels, kept, first)) {
        return Optional.of(rise);
      }
    }
    return Optional.empty();
  }

  /** A cache fills and then stays level, and a new place adds its memory in one step. */
  private boolean isSteady(List<Level> levels, long[] kept, int start) {
    double[] thirds = new double[3];
    for (int i = start + 1; i < kept.length; i++) {
      double step = (double) (kept[i] - kept[i - 1]) / (double) bytes;
      if (step > 0.75) {
        return false;
      }
      double from = 3.0 * (double) (levels.get(i - 1).nanos() - first.nanos()) / (double) nanos();
      double to = 3.0 * (double) (levels.get(i).nanos() - first.nanos()) / (double) nanos();
      for (int third = 0; third < 3 && to > from; third++) {
        thirds[third] +=
            step * Math.max(Math.min(to, third + 1) - Math.max(from, third), 0) / (to - from);
      }
    }
    return Arrays.stream(thirds).allMatch(share -> share >= 1.0 / 6);
  }
}
