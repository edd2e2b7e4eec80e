package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.stream.IntStream;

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
        && points.get(last - 1).value().equals(value)) {
      points.set(last, new Point(nanos, value));
      return;
    }
    if (points.size() == mostHeld) {
      Thinning thinning = Thinning.toFit(points, mostHeld / 2);
      List<Point> kept = thinning.among(points);
      points.clear();
      points.addAll(kept);
      bucketNanos = Math.max(bucketNanos, thinning.bucketNanos());
    }
    points.add(new Point(nanos, value));
  }

  int held() {
    return points.size();
  }

  /** Thinned for the page, and less so near these times. */
  Shown show(NavigableSet<Long> moments) {
    Thinning whole = Thinning.toFit(points, mostShown);
    int[] near =
        IntStream.range(0, points.size())
            .filter(i -> isNear(points.get(i).nanos(), moments))
            .toArray();
    Thinning detail = Thinning.toFit(IntStream.of(near).mapToObj(points::get).toList(), mostShown);
    detail.kept().stream().forEach(i -> whole.kept().set(near[i]));
    return new Shown(whole.among(points), Math.max(bucketNanos, whole.bucketNanos()));
  }

  private static boolean isNear(long nanos, NavigableSet<Long> moments) {
    Long next = moments.ceiling(nanos - NEAR_NANOS);
    return next != null && next <= nanos + NEAR_NANOS;
  }
}
