package hafensim.internal.sim.weather;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the rows of the particles' table. Positions are from the camera, over flat ground. */
final class Particles {
  /** A storm has under 20,000, and snow at most 50,000. */
  static final int MAX_LISTED = 250_000;

  /** How far from the camera, each way, a particle may land. */
  private static final float REACH = 825;

  record Vector(float x, float y, float z) {
    static Vector of(float[] values, int from) {
      return new Vector(values[from], values[from + 1], values[from + 2]);
    }
  }

  private final long seed;
  private final List<List<Datum>> rows = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();

  Particles(long seed) {
    this.seed = seed;
  }

  /** Refuses a population that is too large to list. */
  void expect(double count) {
    if (count + rows.size() > MAX_LISTED) {
      throw new BadInput(
          "there are more particles than the limit of " + MAX_LISTED + " that a table lists");
    }
  }

  /** One particle's own numbers, which are the same in every frame that it lives through. */
  Random generator(long batch, long index) {
    long mixed = seed;
    for (long part : new long[] {batch, index, 0}) {
      mixed = (mixed ^ (mixed >>> 29) ^ part) * 0xbf58476d1ce4e5b9L + 0x9e3779b97f4a7c15L;
    }
    return new Random(mixed ^ (mixed >>> 32));
  }

  /** From -1 to 1. */
  static float share(Random random) {
    return random.nextFloat() * 2 - 1;
  }

  static Vector overTheGround(Random random, float height) {
    return new Vector(share(random) * REACH, share(random) * REACH, height);
  }

  /** Whole numbers near these shares, that come to the total once it is rounded. */
  static int[] apportion(double[] shares, double total) {
    int[] whole = new int[shares.length];
    double sum = 0;
    long given = 0;
    for (int i = 0; i < shares.length; i++) {
      sum += shares[i];
      whole[i] =
          (int)
              Math.max(
                  0,
                  Math.min(
                      Math.round(i == shares.length - 1 ? total : sum) - given,
                      (long) Math.ceil(shares[i])));
      given += whole[i];
    }
    return whole;
  }

  void addAll(@Nullable Weather weather) {
    if (weather instanceof Rain rain) {
      rain.list(this);
    } else if (weather instanceof Snow snow) {
      snow.list(this);
    }
  }

  void add(String kind, Vector start, Vector velocity, double age, Datum life, Datum normal) {
    List<Datum> row =
        new ArrayList<>(
            List.of(
                new Datum.Text(kind), new Datum.Count(counts.merge(kind, 1, Integer::sum) - 1)));
    Stream.of(
            start.x(), start.y(), start.z(), velocity.x(), velocity.y(), velocity.z(), (float) age)
        .forEach(value -> row.add(new Datum.Real(value)));
    row.addAll(List.of(life, normal));
    rows.add(row);
  }

  List<List<Datum>> rows() {
    return rows;
  }
}
