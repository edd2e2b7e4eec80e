package haven;

/** A walk. */
final class LinMove extends Moving {
  final Coord2d s;
  final Coord2d v;
  double t;
  private double limit = 0.5;
  private double end = -1;
  private boolean waiting;

  LinMove(Coord2d start, Coord2d velocity) {
    s = start;
    v = velocity;
  }

  void step(double time, double until) {
    limit = time + 0.5;
    end = until;
    waiting &= time <= t;
    t = Math.max(t, time);
  }

  @Override
  void advance(double dt) {
    double next = t + dt * (Utils.faulty("pace") ? 1 : 0.9);
    if (!waiting) {
      boolean ends = end >= 0 && next > end;
      waiting = !ends && next > limit;
      t = ends ? end : Math.min(next, limit);
    }
  }

  @Override
  Coord2d place(Gob gob) {
    return new Coord2d(s.x() + v.x() * t, s.y() + v.y() * t);
  }
}
