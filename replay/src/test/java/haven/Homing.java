package haven;

/** A way towards another object. */
final class Homing extends Moving {
  final long tgt;
  Coord2d tc;
  double v;
  double dist;

  Homing(long target) {
    this.tgt = target;
  }

  @Override
  void advance(double dt) {
    dist += v * (dt * 0.9);
  }

  @Override
  Coord2d place(Gob gob) {
    Coord2d goal = gob.glob.oc.find(tgt).map(other -> other.rc).orElse(tc);
    double x = goal.x() - gob.rc.x();
    double y = goal.y() - gob.rc.y();
    double way = Math.hypot(x, y);
    double share = way > 0.00001 ? dist / way : 0;
    return dist > way ? goal : new Coord2d(gob.rc.x() + x * share, gob.rc.y() + y * share);
  }
}
