package hafensim.internal.sim.weather;

import java.util.ArrayDeque;

/**
 * The expected numbers of drops and splashes. The drops of one tick start at random ages within its
 * step, so together they land evenly over a span of time, and are kept as that span.
 */
final class Drops {
  static final float LIFE = 1.5f;

  private static final int SPLASHES_A_DROP = 4;
  private static final double SHORTEST_SPLASH = 0.15;
  private static final double LONGEST_SPLASH = 0.3;

  /** So many particles, spread evenly over a span of this rain's own time. */
  private static final class Span {
    double count;
    double from;
    final double to;

    Span(double count, double from, double to) {
      this.count = count;
      this.from = from;
      this.to = to;
    }

    /** Takes off those that come before this time, and gives their number. */
    double takeUpTo(double time) {
      double taken = time >= to ? count : count * (time - from) / (to - from);
      count -= taken;
      from = time;
      return taken;
    }
  }

  /** Drops by when they land, the earliest first. */
  private final ArrayDeque<Span> high = new ArrayDeque<>();

  /** Those that have begun to land, and those of a long step, which may overtake earlier ones. */
  private final ArrayDeque<Span> watched = new ArrayDeque<>();

  /** Splashes by when their age was 0. */
  private final ArrayDeque<Span> splashing = new ArrayDeque<>();

  private double now;
  private double falling;

  void tick(int spawned, float step, float dt) {
    if (spawned > 0) {
      Span drops = new Span(spawned, now + LIFE - step, now + LIFE);
      (high.isEmpty() || high.getLast().from <= drops.from ? high : watched).add(drops);
      falling += spawned;
    }
    now += dt;
    while (!high.isEmpty() && high.getFirst().from < now) {
      watched.add(high.removeFirst());
    }
    for (int left = watched.size(); left > 0; left--) {
      Span drops = watched.removeFirst();
      if (drops.from < now) {
        land(drops, dt);
      }
      if (drops.count > 0) {
        watched.add(drops);
      }
    }
    while (!splashing.isEmpty() && now - splashing.getFirst().to >= LONGEST_SPLASH) {
      splashing.removeFirst();
    }
  }

  private void land(Span drops, float dt) {
    double first = drops.from;
    double landed = drops.takeUpTo(now);
    falling -= landed;
    // A splash starts at its drop's overshoot and then ages in the same tick.
    splashing.add(new Span(landed * SPLASHES_A_DROP, first - dt, Math.min(drops.to, now) - dt));
  }

  double falling() {
    return falling;
  }

  double splashes() {
    double live = 0;
    for (Span span : splashing) {
      double youngest = now - span.to;
      double width = Math.max(span.to - span.from, 1e-6);
      live += span.count * (livedBy(youngest + width) - livedBy(youngest)) / width;
    }
    return live;
  }

  /** The integral, up to this age, of the share of splashes that are still there. */
  private static double livedBy(double age) {
    double range = LONGEST_SPLASH - SHORTEST_SPLASH;
    double capped = Math.min(age, LONGEST_SPLASH);
    double dying = Math.max(capped - SHORTEST_SPLASH, 0);
    return capped - dying * dying / (2 * range);
  }
}
