package hafensim.internal.replay.scenario.sweep;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Picks one seed's faults. The JDK specifies {@link Random}'s numbers, so a seed gives the same
 * faults everywhere.
 */
final class FaultPicker {
  private static final long MILLISECOND = Times.SECOND / 1000;
  private static final int MOST_FAULTS = 3;
  private static final List<Integer> RATES =
      List.of(5, 10, 15, 20, 24, 30, 45, 75, 120, 144, 165, 240);
  private static final List<Integer> SHARES = List.of(10, 30, 50, 100);

  final Random random;

  /** Apart, so that a seed with no race has the faults that it has on the model. */
  final Random ofRaces;

  private final Random ofLoads;

  FaultPicker(long seed) {
    // Random's first numbers are much alike for neighbouring seeds, so the bits are spread first.
    long spread = seed * 0x9e3779b97f4a7c15L;
    random = new Random(spread ^ (spread >>> 29));
    ofLoads = new Random(Long.reverse(spread));
    ofRaces = new Random(Long.reverseBytes(spread));
  }

  /**
   * From one to three, of different kinds.
   *
   * @param times for each kind that may be drawn, those of the messages that it can act on
   */
  List<PlantedFault> draw(Map<FaultKind, long[]> times, long endNanos) {
    List<FaultKind> kinds = new ArrayList<>(times.keySet());
    List<PlantedFault> plantedFaults = new ArrayList<>();
    // A slow load is drawn apart, so that a seed has the other faults that earlier releases gave
    // it.
    boolean loads = kinds.remove(FaultKind.LOAD);
    int count = kinds.isEmpty() ? 0 : 1 + random.nextInt(Math.min(MOST_FAULTS, kinds.size()));
    for (int left = count; left > 0; left--) {
      FaultKind kind = kinds.remove(random.nextInt(kinds.size()));
      plantedFaults.add(draw(kind, requireNonNull(times.get(kind)), endNanos));
    }
    if (loads && count < MOST_FAULTS && (count == 0 || ofLoads.nextBoolean())) {
      plantedFaults.add(
          new FaultPicker(ofLoads.nextLong())
              .draw(FaultKind.LOAD, requireNonNull(times.get(FaultKind.LOAD)), endNanos));
    }
    plantedFaults.sort(Comparator.comparing(PlantedFault::kind));
    return plantedFaults;
  }

  private PlantedFault draw(FaultKind kind, long[] times, long endNanos) {
    if (kind == FaultKind.FPS) {
      return new PlantedFault(kind, 0, 0, 0, pick(RATES));
    }
    long length = time(100, kind == FaultKind.STALL ? 120_000 : 60_000, endNanos / 2);
    if (kind == FaultKind.STALL) {
      return new PlantedFault(kind, share(endNanos - length), length, 0, 0);
    }
    long lag =
        switch (kind) {
          case BURST -> 0;
          case DELAY, LOAD -> time(20, 5_000, endNanos / 4);
          default -> time(20, 2_000, endNanos / 4);
        };
    // Round a message, so that a session with few of them is hit too.
    long from =
        Math.max(
            times[random.nextInt(times.length)] / MILLISECOND * MILLISECOND - share(length), 0);
    // What it holds back still comes before the end.
    return new PlantedFault(
        kind,
        Math.max(Math.min(from, (endNanos - length - lag) / MILLISECOND * MILLISECOND), 0),
        length,
        lag,
        pick(SHARES));
  }

  private int pick(List<Integer> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Whole milliseconds, and less than that. */
  private long share(long nanos) {
    return (long) (random.nextDouble() * (double) Math.max(nanos, 0)) / MILLISECOND * MILLISECOND;
  }

  /** As likely to be in any one factor of ten of the range as in another. */
  private long time(long leastMillis, long mostMillis, long limitNanos) {
    long most = Math.max(Math.min(mostMillis, limitNanos / MILLISECOND), 1);
    double least = (double) Math.min(leastMillis, most);
    return Math.round(least * StrictMath.pow((double) most / least, random.nextDouble()))
        * MILLISECOND;
  }
}
