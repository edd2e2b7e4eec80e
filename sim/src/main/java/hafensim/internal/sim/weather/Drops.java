package hafensim.internal.sim.weather;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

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
  private record Span(double count, double from, double to) implements Comparable<Span> {
    double countBefore(double time) {
      return time >= to ? count : time <= from ? 0 : count * (time - from) / (to - from);
    }

    @Override
    public int compareTo(Span other) {
      return Double.compare(from, other.from);
    }
  }

  /** Drops by when they land. A long step's can land before those of the ticks just before it. */
  private final PriorityQueue<Span> high = new PriorityQueue<>();

  private final List<Span> landing = new ArrayList<>();

  /** Splashes by when their age was 0. */
  private final ArrayDeque<Span> splashing = new ArrayDeque<>();

  private double now;
  private double falling;

  void tick(int spawned, float step, float dt) {
    double before = now;
    now += dt;
    if (spawned > 0) {
      high.add(new Span(spawned, before + LIFE - step, before + LIFE));
      falling += spawned;
    }
    while (!high.isEmpty() && high.element().from() <= now) {
      landing.add(high.remove());
    }
    for (int i = landing.size() - 1; i >= 0; i--) {
      Span drops = landing.remove(i);
      double landed = drops.countBefore(now);
      falling -= landed;
      // A splash starts at its drop's overshoot and then ages in the same tick.
      splashing.add(
          new Span(landed * SPLASHES_A_DROP, drops.from() - dt, Math.min(drops.to(), now) - dt));
      if (now < drops.to()) {
        landing.add(new Span(drops.count() - landed, now, drops.to()));
      }
    }
    while (!splashing.isEmpty() && now - splashing.element().to() >= LONGEST_SPLASH) {
      splashing.remove();
    }
  }

  double falling() {
    return falling;
  }

  double splashes() {
    double live = 0;
    for (Span span : splashing) {
      double youngest = now - span.to();
      double width = Math.max(span.to() - span.from(), 1e-6);
      live += span.count() * (livedBy(youngest + width) - livedBy(youngest)) / width;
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
