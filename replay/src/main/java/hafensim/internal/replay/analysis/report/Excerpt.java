package hafensim.internal.replay.analysis.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Selects some points of a series, and marks each point after which a change was left out. */
final class Excerpt {
  private final List<Point> taken = new ArrayList<>();

  private Excerpt() {}

  /**
   * @param kept the indexes of those to take, of which one is the first
   * @param times in order; the value that holds at each is taken too
   */
  static List<Point> of(List<Point> points, BitSet kept, long[] times) {
    Excerpt excerpt = new Excerpt();
    int asked = 0;
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      Point next = i + 1 < points.size() ? points.get(i + 1) : null;
      while (asked < times.length && times[asked] < point.nanos()) {
        asked++;
      }
      boolean level = next != null && !point.skips() && point.value().equals(next.value());
      long end = next == null ? point.nanos() : next.nanos();
      if (kept.get(i)
          || (asked < times.length && times[asked] < (level ? point.nanos() + 1 : end))) {
        excerpt.taken.add(point);
      } else {
        excerpt.pass(point);
      }
      // A run of one value has no points between its ends, so it is given one where it needs it.
      for (; level && asked < times.length && times[asked] < end; asked++) {
        if (excerpt.last().skips()) {
          excerpt.taken.add(new Point(times[asked], point.value()));
        }
      }
    }
    return excerpt.taken;
  }

  private Point last() {
    return taken.get(taken.size() - 1);
  }

  private void pass(Point point) {
    Point last = last();
    if (!last.skips() && (point.skips() || !point.value().equals(last.value()))) {
      taken.set(taken.size() - 1, new Point(last.nanos(), last.value(), true));
    }
  }
}
