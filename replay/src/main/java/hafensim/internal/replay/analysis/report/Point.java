package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.view.Datum;

/**
 * A value as it stood at the end of the frame at that time.
 *
 * @param skips whether thinning took out a change between it and the next point. If not, the value
 *     holds until then.
 */
record Point(long nanos, Datum value, boolean skips) {
  Point(long nanos, Datum value) {
    this(nanos, value, false);
  }

  /** How far the value moves in the next point's frame; 0 if that is not known or has no size. */
  double stepTo(Point next) {
    if (skips) {
      return 0;
    } else if (value instanceof Datum.Colour from && next.value instanceof Datum.Colour to) {
      int most = 0;
      for (int shift = 0; shift < 32; shift += 8) {
        most =
            Math.max(
                most, Math.abs(((to.rgba() >>> shift) & 0xff) - ((from.rgba() >>> shift) & 0xff)));
      }
      return most;
    }
    double size =
        Datum.numeric(value) && Datum.numeric(next.value)
            ? Math.abs(Datum.number(next.value) - Datum.number(value))
            : 0;
    return Double.isFinite(size) ? size : 0;
  }
}
