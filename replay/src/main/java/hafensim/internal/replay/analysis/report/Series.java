package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One value through a replay of any length, in bounded memory. */
final class Series {
  /** An hour at 60 frames a second is held whole, since the findings are known only at the end. */
  static final int MOST_HELD = 240_000;

  /** For the whole session, and as many again for the moments that matter. */
  static final int MOST_SHOWN = 10_000;

  /** How far to each side of such a moment the detail goes. */
  static final long NEAR_NANOS = 5 * Times.SECOND;

  /**
   * What the page gets.
   *
   * @param bucketNanos the widest that it was thinned by, or 0
   */
  record Shown(List<Point> points, long bucketNanos) {}

  private final int mostHeld;
  private final int mostShown;
  private final List<Point> points = new ArrayList<>();
  private long bucketNanos;

  Series() {
    this(MOST_HELD, MOST_SHOWN);
  }

  Series(int mostHeld, int mostShown) {
    this.mostHeld = mostHeld;
    this.mostShown = mostShown;
  }

  /** Of a run of equal values, only the two ends are held. */
  void add(long nanos, Datum value) {
    int last = points.size() - 1;
    if (last > 0
        && points.get(last).value().equals(value)
        && points.get(last - 1).value().equals(value)
        && !points.get(last - 1).skips()) {
      points.set(last, new Point(nanos, value));
      return;
    }
    if (points.size() == mostHeld) {
      Thinning thinning = Thinning.toFit(points, mostHeld / 2);
      List<Point> kept = Excerpt.of(points, thinning.kept(), new long[0]);
      points.clear();
      points.addAll(kept);
      bucketNanos = Math.max(bucketNanos, thinning.bucketNanos());
    }
    points.add(new Point(nanos, value));
  }

  int held() {
    return points.size();
  }

  /** With so much added to each time. */
  Series later(long nanos) {
    if (nanos == 0) {
      return this;
    }
    Series moved = new Series(mostHeld, mostShown);
    moved.bucketNanos = bucketNanos;
    points.forEach(
        each -> moved.points.add(new Point(each.nanos() + nanos, each.value(), each.skips())));
    return moved;
  }

  /**
   * One value in each run, thinned for the page, and less so near these times. Each keeps what the
   * others keep, so that runs that are equal look it.
   */
  static List<Shown> show(List<Series> runs, NavigableSet<Long> moments) {
    int most = runs.stream().mapToInt(run -> run.mostShown).min().orElseThrow();
    long least = runs.stream().mapToLong(run -> run.bucketNanos).max().orElseThrow();
    List<int[]> near = runs.stream().map(run -> run.near(moments)).toList();
    List<Thinning> whole =
        Thinning.alike(runs.stream().map(run -> run.points).toList(), most, least);
    List<Thinning> detail =
        Thinning.alike(
            IntStream.range(0, runs.size())
                .mapToObj(i -> IntStream.of(near.get(i)).mapToObj(runs.get(i).points::get).toList())
                .toList(),
            most,
            least);
    LongStream.Builder times = LongStream.builder();
    for (int i = 0; i < runs.size(); i++) {
      BitSet kept = whole.get(i).kept();
      int[] indexes = near.get(i);
      List<Point> points = runs.get(i).points;
      detail.get(i).kept().stream().forEach(index -> kept.set(indexes[index]));
      kept.stream().forEach(index -> times.add(points.get(index).nanos()));
    }
    long width = Math.max(least, whole.get(0).bucketNanos());
    long[] shared = width == 0 ? new long[0] : times.build().sorted().distinct().toArray();
    return IntStream.range(0, runs.size())
        .mapToObj(
            i -> new Shown(Excerpt.of(runs.get(i).points, whole.get(i).kept(), shared), width))
        .toList();
  }

  private int[] near(NavigableSet<Long> moments) {
    return IntStream.range(0, points.size())
        .filter(i -> isNear(points.get(i).nanos(), moments))
        .toArray();
  }

  private static boolean isNear(long nanos, NavigableSet<Long> moments) {
    Long next = moments.ceiling(nanos - NEAR_NANOS);
    return next != null && next <= nanos + NEAR_NANOS;
  }
}
