package hafensim.internal.replay.analysis.diff;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import java.util.List;

/** Measures for how long and by how much two sides have differed in one value. */
final class Difference {
  static final List<String> HEADINGS =
      List.of("field", "from", "rows", "furthest (B - A)", "came back");

  private static final long APART = -1;

  private final String name;
  private final long firstNanos;
  private long rows;
  private double furthest;
  private long furthestNanos;

  /** The object in which they were furthest apart, or else first. */
  private String whose = "";

  private long backNanos = APART;

  Difference(String name, long firstNanos) {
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

  /** Whether nothing can be said of the pair, even if both are unknown. */
  static boolean unknown(Datum a, Datum b) {
    return Datum.UNKNOWN.equals(a) || Datum.UNKNOWN.equals(b);
  }

  static boolean differ(Datum a, Datum b) {
    return !unknown(a, b) && !same(a, b);
  }

  /** A CSV cell cannot tell an absent list from an empty one. */
  static boolean isEmpty(Datum datum) {
    return datum instanceof Datum.Absent
        || (datum instanceof Datum.Names names && names.names().isEmpty());
  }

  void apart(long nanos, double distance) {
    rows++;
    backNanos = APART;
    reach(nanos, distance, "");
  }

  /** Takes how far apart they are in one cell, and whose that is if it has an owner. */
  void reach(long nanos, double distance, String owner) {
    if (whose.isEmpty() || Math.abs(distance) > Math.abs(furthest)) {
      whose = owner;
    }
    if (Math.abs(distance) > Math.abs(furthest)) {
      furthest = distance;
      furthestNanos = nanos;
    }
  }

  boolean isApart() {
    return backNanos == APART;
  }

  void together(long nanos) {
    backNanos = backNanos == APART ? nanos : backNanos;
  }

  /** For colours, that of the channel that differs most. 0 where it has no meaning. */
  static double distance(Datum a, Datum b) {
    if (a instanceof Datum.Colour x && b instanceof Datum.Colour y) {
      return x.furthestChannelTo(y);
    }
    return Datum.numeric(a) && Datum.numeric(b) ? Datum.number(b) - Datum.number(a) : 0;
  }

  List<String> describe() {
    return List.of(
        whose.isEmpty() ? name : name + " (" + whose + ")",
        Times.format(firstNanos),
        Long.toString(rows),
        furthest == 0 ? "-" : Numbers.exact(furthest) + " at " + Times.format(furthestNanos),
        backNanos == APART ? "no" : "at " + Times.format(backNanos));
  }
}
