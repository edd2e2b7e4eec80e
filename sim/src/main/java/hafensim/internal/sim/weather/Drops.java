package hafensim.internal.sim.weather;

import hafensim.internal.sim.view.Datum;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The expected numbers of drops and splashes. The drops of one tick start at random ages within its
 * step, so together they land evenly over a span of time, and are kept as that span.
 */
final class Drops {
  static final float LIFE = 1.5f;

  private static final double SHORTEST_SPLASH = 0.15;
  private static final double LONGEST_SPLASH = 0.3;

  /** What is left of a batch of drops. */
  private static final class Falling {
    final DropBatch batch;
    double count;
    double from;

    Falling(DropBatch batch) {
      this.batch = batch;
      this.count = batch.count();
      this.from = batch.from();
    }

    /** Takes off those that land before this time, and gives their number. */
    double takeUpTo(double time) {
      double taken = time >= batch.to() ? count : count * (time - from) / (batch.to() - from);
      count -= taken;
      from = time;
      return taken;
    }
  }

  /**
   * The part of a batch of drops that landed in one tick, from its drop numbered {@code first}.
   *
   * @param from with {@code to}, when their splashes' age was 0
   */
  private record Landed(
      DropBatch batch, double first, double drops, double from, double to, float dt) {}

  /** Drops by when they land, the earliest first. */
  private final ArrayDeque<Falling> high = new ArrayDeque<>();

  /** Those that have begun to land, and those of a long step, which may overtake earlier ones. */
  private final ArrayDeque<Falling> watched = new ArrayDeque<>();

  private final ArrayDeque<Landed> splashing = new ArrayDeque<>();
  private double now;
  private double falling;
  private long ticks;

  void tick(int spawned, float step, float dt, Particles.Vector wind, Particles.Vector spread) {
    ticks++;
    if (spawned > 0) {
      Falling drops =
          new Falling(new DropBatch(ticks, spawned, now + LIFE - step, now + LIFE, wind, spread));
      (high.isEmpty() || high.getLast().from <= drops.from ? high : watched).add(drops);
      falling += spawned;
    }
    now += dt;
    while (!high.isEmpty() && high.getFirst().from < now) {
      watched.add(high.removeFirst());
    }
    for (int left = watched.size(); left > 0; left--) {
      Falling drops = watched.removeFirst();
      if (drops.from < now) {
        land(drops, dt);
      }
      if (drops.count > 0) {
        watched.add(drops);
      }
    }
    while (!splashing.isEmpty() && now - splashing.getFirst().to() >= LONGEST_SPLASH) {
      splashing.removeFirst();
    }
  }

  private void land(Falling drops, float dt) {
    double from = drops.from;
    double first = drops.batch.count() - drops.count;
    double landed = drops.takeUpTo(now);
    falling -= landed;
    // A splash starts at its drop's overshoot and then ages in the same tick.
    splashing.add(
        new Landed(
            drops.batch, first, landed, from - dt, Math.min(drops.batch.to(), now) - dt, dt));
  }

  double falling() {
    return falling;
  }

  double splashes() {
    double live = 0;
    for (Landed landed : splashing) {
      double youngest = now - landed.to();
      double width = Math.max(landed.to() - landed.from(), 1e-6);
      live +=
          landed.drops()
              * DropBatch.SPLASHES_A_DROP
              * (livedBy(youngest + width) - livedBy(youngest))
              / width;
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

  /** Lists as many of each as are counted. */
  void list(Particles particles) {
    particles.expect(falling + splashes());
    List<Falling> showers = Stream.concat(watched.stream(), high.stream()).toList();
    int[] live =
        Particles.apportion(showers.stream().mapToDouble(drops -> drops.count).toArray(), falling);
    for (int i = 0; i < live.length; i++) {
      showers.get(i).batch.list(particles, live[i], now);
    }
    listSplashes(particles);
  }

  /**
   * Of the splashes of the drops that landed lately, the live ones are those with the most life
   * left.
   */
  private void listSplashes(Particles particles) {
    Map<DropBatch, Integer> reached = new HashMap<>();
    List<DropBatch.Splash> recent = new ArrayList<>();
    for (Landed landed : splashing) {
      DropBatch batch = landed.batch();
      int end = (int) Math.min(Math.ceil(landed.first() + landed.drops()), batch.count());
      // After a long frame, most of what landed in it is long gone.
      double gone =
          Math.max(now - LONGEST_SPLASH - landed.from(), 0)
              / Math.max(landed.to() - landed.from(), 1e-6);
      for (int index =
              Math.max(
                  reached.getOrDefault(batch, 0), (int) (landed.first() + gone * landed.drops()));
          index < end;
          index++) {
        recent.addAll(batch.splashes(particles, index, now + landed.dt(), now - landed.to()));
        reached.put(batch, index + 1);
      }
    }
    recent.sort(Comparator.comparingDouble(splash -> splash.age() - splash.life()));
    recent.stream()
        .limit(Math.round(splashes()))
        .forEach(
            splash ->
                particles.add(
                    "splash",
                    splash.start(),
                    splash.velocity(),
                    DropBatch.within(splash.age(), splash.life()),
                    new Datum.Real(splash.life()),
                    new Datum.Count(splash.normal())));
  }
}
