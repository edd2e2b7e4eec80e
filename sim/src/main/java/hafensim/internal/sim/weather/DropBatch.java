package hafensim.internal.sim.weather;

import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The drops of one tick, which land evenly over a span of the rain's own time. Each can be drawn
 * from its number alone.
 *
 * @param serial the number of the tick
 */
record DropBatch(
    long serial,
    int count,
    double from,
    double to,
    Particles.Vector wind,
    Particles.Vector spread) {
  static final int SPLASHES_A_DROP = 4;
  static final float SHORTEST_SPLASH = 0.15f;

  private static final float SPLASH_SPEED = 15;
  private static final float GRAVITY = 98.2f;

  /** One of the four splashes of a drop. */
  record Splash(
      Particles.Vector start, Particles.Vector velocity, double age, float life, int normal) {}

  /** One drop, with its generator as its own draws have left it. */
  private record Drop(
      Particles.Vector landing,
      Particles.Vector velocity,
      double landsAt,
      int normal,
      Random generator) {}

  private Drop drop(Particles particles, int index) {
    Random random = particles.generator(serial, index);
    Particles.Vector landing = Particles.overTheGround(random, 0);
    Particles.Vector velocity =
        new Particles.Vector(
            wind.x() + Particles.share(random) * spread.x(),
            wind.y() + Particles.share(random) * spread.y(),
            wind.z() + Particles.share(random) * spread.z());
    double landsAt = from + (to - from) * (index + random.nextDouble()) / count;
    return new Drop(
        landing,
        velocity,
        landsAt,
        normal(Particles.share(random), Particles.share(random)),
        random);
  }

  /** The client puts z into the byte of y, and has no z where x and y leave no room for one. */
  static int normal(float x, float y) {
    return packed(x) | ((packed(y) | packed((float) Math.sqrt(1 - x * x - y * y))) << 8);
  }

  private static int packed(float value) {
    return (int) (value * 127) & 0xff;
  }

  /** Lists the last so many, which are those still in the air. */
  void list(Particles particles, int live, double now) {
    for (int index = count - live; index < count; index++) {
      Drop drop = drop(particles, index);
      Particles.Vector velocity = drop.velocity();
      Particles.Vector start =
          new Particles.Vector(
              drop.landing().x() - Drops.LIFE * velocity.x(),
              drop.landing().y() - Drops.LIFE * velocity.y(),
              -Drops.LIFE * velocity.z());
      particles.add(
          "drop",
          start,
          velocity,
          within(Drops.LIFE - (drop.landsAt() - now), Drops.LIFE),
          new Datum.Real(Drops.LIFE),
          new Datum.Count(drop.normal()));
    }
  }

  /** The counts are expected values, so a particle at the edge of one may be a hair too old. */
  static double within(double age, float life) {
    return Math.max(0, Math.min(age, Math.nextDown(life)));
  }

  /**
   * Those of one drop.
   *
   * @param ageFrom the rain's time now, and the length of the tick in which the drop landed
   * @param leastAge that of the youngest splash of that tick
   */
  List<Splash> splashes(Particles particles, int index, double ageFrom, double leastAge) {
    Drop drop = drop(particles, index);
    List<Splash> splashes = new ArrayList<>();
    for (int i = 0; i < SPLASHES_A_DROP; i++) {
      float life = SHORTEST_SPLASH + drop.generator().nextFloat() * SHORTEST_SPLASH;
      Particles.Vector velocity =
          new Particles.Vector(
              Particles.share(drop.generator()) * SPLASH_SPEED,
              Particles.share(drop.generator()) * SPLASH_SPEED,
              GRAVITY * life);
      splashes.add(
          new Splash(
              drop.landing(),
              velocity,
              Math.max(ageFrom - drop.landsAt(), leastAge),
              life,
              drop.normal()));
    }
    return splashes;
  }
}
