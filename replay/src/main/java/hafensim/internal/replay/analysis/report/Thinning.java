package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Chooses the points that stand for the rest. Time is cut into buckets, and each keeps its first
 * and last point, its least and greatest number, the same for each channel of a colour, and the
 * first and last of every other value, such as NaN. Those keep their neighbours too, so that a
 * spike of one frame is drawn one frame wide. Both sides of a bucket's greatest step stay as well,
 * and of the greatest steps of all, so that a step is drawn in the frame that it was in.
 *
 * <p>A bucket's width is a power of two, so thinning again with wider ones loses nothing that these
 * would keep.
 *
 * @param kept the indexes of those chosen
 * @param bucketNanos 0 if all are
 */
record Thinning(BitSet kept, long bucketNanos) {
  /** More than one bucket can keep. */
  static final int LEAST_ROOM = 80;

  private static final int CHANNELS = 4;

  /** One step is kept for so many points that there is room for. */
  private static final int ROOM_A_STEP = 40;

  /** With the narrowest buckets that leave at most so many, of points that are in order of time. */
  static Thinning toFit(List<Point> points, int most) {
    if (most < LEAST_ROOM) {
      throw new IllegalArgumentException("no room for a bucket in " + most);
    }
    if (points.size() <= most) {
      BitSet all = new BitSet();
      all.set(0, points.size());
      return new Thinning(all, 0);
    }
    BitSet steps = greatestSteps(points, most / ROOM_A_STEP);
    // A search by halves, over the exponent. One bucket of 2^62 holds any session.
    Thinning best = null;
    for (int low = 0, high = 62; low <= high; ) {
      int middle = (low + high) / 2;
      Thinning tried = of(points, 1L << middle, steps);
      if (tried.kept.cardinality() <= most) {
        best = tried;
        high = middle - 1;
      } else {
        low = middle + 1;
      }
    }
    // Only an enum with hundreds of constants overfills one bucket.
    return best == null ? of(points, 1L << 62, steps) : best;
  }

  /**
   * One for each run, with buckets of one width. Runs that have to be thinned share the room, since
   * each will also get the times that the others keep.
   *
   * @param leastNanos the widest buckets that any has been thinned by already
   */
  static List<Thinning> alike(List<List<Point>> runs, int most, long leastNanos) {
    if (runs.size() == 1
        || (leastNanos == 0 && runs.stream().allMatch(points -> points.size() <= most))) {
      return runs.stream().map(points -> toFit(points, most)).toList();
    }
    int share = most / runs.size();
    long widest =
        runs.stream().mapToLong(points -> toFit(points, share).bucketNanos).max().orElseThrow();
    long width = Math.max(widest, leastNanos);
    return runs.stream()
        .map(points -> of(points, width, greatestSteps(points, share / ROOM_A_STEP)))
        .toList();
  }

  private static Thinning of(List<Point> points, long bucketNanos, BitSet steps) {
    BitSet kept = (BitSet) steps.clone();
    for (int from = 0, to = 0; from < points.size(); from = to) {
      long end = (points.get(from).nanos() / bucketNanos + 1) * bucketNanos;
      while (to < points.size() && points.get(to).nanos() < end) {
        to++;
      }
      kept.set(from);
      kept.set(to - 1);
      if (to - from > 2) {
        int step = greatestStep(points, from, to);
        kept.set(step - 1, step + 1);
        for (int index : notable(points, from, to)) {
          kept.set(Math.max(index - 1, from), Math.min(index + 2, to));
        }
      }
    }
    return new Thinning(kept, bucketNanos);
  }

  /** The index of the point that it leads to. */
  private static int greatestStep(List<Point> points, int from, int to) {
    int at = from + 1;
    double greatest = 0;
    for (int i = from + 1; i < to; i++) {
      double step = points.get(i - 1).stepTo(points.get(i));
      if (step > greatest) {
        greatest = step;
        at = i;
      }
    }
    return at;
  }

  /** The points on both sides of each. */
  private static BitSet greatestSteps(List<Point> points, int count) {
    record Step(double size, int to) {}
    Queue<Step> greatest =
        new PriorityQueue<>(Comparator.comparingDouble(Step::size).thenComparingInt(s -> -s.to));
    for (int i = 1; i < points.size(); i++) {
      double size = points.get(i - 1).stepTo(points.get(i));
      if (size > (greatest.size() < count ? 0 : greatest.element().size)) {
        greatest.add(new Step(size, i));
        if (greatest.size() > count) {
          greatest.remove();
        }
      }
    }
    BitSet sides = new BitSet();
    greatest.forEach(step -> sides.set(step.to - 1, step.to + 1));
    return sides;
  }

  private static List<Integer> notable(List<Point> points, int from, int to) {
    Extremes[] measures = new Extremes[CHANNELS];
    Arrays.setAll(measures, channel -> new Extremes());
    Map<Datum, Extremes> others = new HashMap<>();
    for (int i = from; i < to; i++) {
      Datum value = points.get(i).value();
      if (value instanceof Datum.Colour colour) {
        for (int channel = 0; channel < CHANNELS; channel++) {
          measures[channel].see(i, (colour.rgba() >>> (8 * channel)) & 0xff);
        }
      } else if (Datum.numeric(value) && Double.isFinite(Datum.number(value))) {
        measures[0].see(i, Datum.number(value));
      } else {
        others.computeIfAbsent(value, key -> new Extremes()).see(i, i);
      }
    }
    List<Integer> indexes = new ArrayList<>();
    Arrays.asList(measures).forEach(each -> each.addTo(indexes));
    others.values().forEach(each -> each.addTo(indexes));
    return indexes;
  }

  /** Where a measure was first at its least, and first at its greatest. */
  private static final class Extremes {
    private double least = Double.POSITIVE_INFINITY;
    private double greatest = Double.NEGATIVE_INFINITY;
    private int leastAt = -1;
    private int greatestAt = -1;

    void see(int index, double measure) {
      if (measure < least) {
        least = measure;
        leastAt = index;
      }
      if (measure > greatest) {
        greatest = measure;
        greatestAt = index;
      }
    }

    void addTo(List<Integer> indexes) {
      if (leastAt >= 0) {
        indexes.add(leastAt);
        indexes.add(greatestAt);
      }
    }
  }
}
