package hafensim.internal.sim.weather;

import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The expected number of flakes. Each is checked against the ground when its timer reaches 1. Those
 * checked or spawned in one tick share a timer from then on, so there is one timer for each frame
 * of the last second, however many flakes there are.
 */
final class Flakes {
  static final int MAX_LIVE = 50_000;

  private static final float HEIGHT = 350;

  /** A longer frame does not bring flakes down: their drag overshoots, and stops or lifts them. */
  static final float LONGEST_FALL = 0.5f;

  /** The flakes of one tick. */
  private static final class Batch {
    final double spawned;
    final double fallAtBirth;
    final long tickAtBirth;
    final double bornAt;
    double live;

    Batch(double spawned, double fallAtBirth, long tickAtBirth, double bornAt) {
      this.bornAt = bornAt;
      this.spawned = spawned;
      this.fallAtBirth = fallAtBirth;
      this.tickAtBirth = tickAtBirth;
      this.live = spawned;
    }
  }

  private static final class Timer {
    final List<Batch> batches = new ArrayList<>();
    float seconds;
  }

  /** The furthest along comes first. */
  private final List<Timer> timers = new ArrayList<>();

  private final FallTimes fallTimes = new FallTimes();
  private double now;
  private double fall;
  private long ticks;
  private double live;

  void tick(int spawned, float dt) {
    Timer restarted = new Timer();
    while (!timers.isEmpty() && timers.get(0).seconds >= 1) {
      for (Batch batch : timers.remove(0).batches) {
        check(batch);
        if (batch.live > 0) {
          restarted.batches.add(batch);
        }
      }
    }
    double kept = Math.min(spawned, MAX_LIVE - live);
    if (kept > 0) {
      restarted.batches.add(new Batch(kept, fall, ticks, now));
      live += kept;
    }
    if (!restarted.batches.isEmpty()) {
      timers.add(restarted);
    }
    for (int i = 0; i < timers.size(); i++) {
      timers.get(i).seconds += dt;
    }
    fall += Math.min(dt, LONGEST_FALL);
    now += dt;
    ticks++;
  }

  private void check(Batch batch) {
    double age = fall - batch.fallAtBirth;
    double fps = (double) (ticks - batch.tickAtBirth) / age;
    double left = Math.min(batch.live, batch.spawned * fallTimes.shareUp(age, fps));
    live -= batch.live - left;
    batch.live = left;
  }

  double live() {
    return live;
  }

  /**
   * Lists as many as are counted, the oldest first. Their tumbling is not simulated, so each has
   * the speed of a middling fall.
   */
  void list(Particles particles) {
    List<Batch> batches =
        timers.stream()
            .flatMap(timer -> timer.batches.stream())
            .sorted(Comparator.comparingLong(batch -> batch.tickAtBirth))
            .toList();
    int[] counts =
        Particles.apportion(batches.stream().mapToDouble(batch -> batch.live).toArray(), live);
    Particles.Vector velocity =
        new Particles.Vector(0, 0, (float) (-HEIGHT / fallTimes.median((double) ticks / fall)));
    for (int i = 0; i < counts.length; i++) {
      Batch batch = batches.get(i);
      for (int index = 0; index < counts[i]; index++) {
        particles.add(
            "flake",
            Particles.overTheGround(particles.generator(~batch.tickAtBirth, index), HEIGHT),
            velocity,
            now - batch.bornAt,
            Datum.ABSENT,
            Datum.ABSENT);
      }
    }
  }
}
