package hafensim.internal.replay.diff;

import hafensim.internal.replay.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import java.util.List;

/** How far one field of two sides has been apart. */
final class Stray {
  static final List<String> HEADINGS =
      List.of("field", "from", "rows", "furthest (B - A)", "came back");

  private static final long APART = -1;

  private final String name;
  private final long firstNanos;
  private long rows;
  private double furthest;
  private long furthestNanos;
  private long backNanos = APART;

  Stray(String name, long firstNanos) {
    this.name = name;
    this.firstNanos = firstNanos;
  }

  /** Numbers are the same if they are equal or both NaN: a trace need not keep the sign of zero. */
  static boolean same(Datum a, Datum b) {
    if (Datum.numeric(a) && Datum.numeric(b)) {
      return Datum.number(a) == Datum.number(b)
          || (Double.isNaN(Datum.number(a)) && Double.isNaN(Datum.number(b)));
    }
    return a.equals(b) || (isEmpty(a) && isEmpty(b));
  }

  /** A CSV cell cannot tell an absent list from an empty one. */
  private static boolean isEmpty(Datum datum) {
    return datum instanceof Datum.Absent
        || (datum instanceof Datum.Names names && names.names().isEmpty());
  }

  void apart(long nanos, Datum a, Datum b) {
    rows++;
    backNanos = APART;
    double distance = distance(a, b);
    if (Math.abs(distance) > Math.abs(furthest)) {
      furthest = distance;
      furthestNanos = nanos;
    }
  }

  void together(long nanos) {
    backNanos = backNanos == APART ? nanos : backNanos;
  }

  /** For colours, that of the channel that differs most. 0 where it has no meaning. */
  private static double distance(Datum a, Datum b) {
    if (a instanceof Datum.Colour x && b instanceof Datum.Colour y) {
      return x.furthestChannelTo(y);
    }
    return Datum.numeric(a) && Datum.numeric(b) ? Datum.number(b) - Datum.number(a) : 0;
  }

  List<String> describe() {
    return List.of(
        name,
        Times.format(firstNanos),
        Long.toString(rows),
        furthest == 0 ? "-" : Numbers.exact(furthest) + " at " + Times.format(furthestNanos),
        backNanos == APART ? "no" : "at " + Times.format(backNanos));
  }
}
