package hafensim.internal.replay.analysis.report;

import hafensim.internal.sim.Gap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Chooses the legs that the map has room for. An object that is kept always joins and leaves at the
 * right time, and a leg says from when the ones after it are missing.
 *
 * @param objects how many trails there were
 */
record MapThinning(List<Trail> trails, int objects) {
  /** About half a megabyte. */
  static final int MOST_SHOWN = 24_000;

  /**
   * A leg that is not its trail's first.
   *
   * @param level the highest bit in which its time differs from that of the leg before. To drop the
   *     low levels is to keep one leg in each of equal buckets.
   */
  private record Later(int trail, int leg, MapFocus.Rank rank, int level) {}

  /** The objects may take two thirds of the room, or more if their later legs do not need it. */
  static MapThinning of(List<Trail> all, int most, MapFocus focus) {
    int laterLegs = all.stream().mapToInt(trail -> trail.legs.size() - 1).sum();
    long endNanos = all.stream().mapToLong(trail -> trail.last().untilNanos()).max().orElse(0);
    List<Trail> chosen =
        all.stream()
            .sorted(
                Comparator.comparing(
                        (Trail trail) -> focus.of(trail, trail.joinedNanos(), trail.leftNanos))
                    .thenComparing(trail -> !trail.player)
                    .thenComparingDouble(trail -> lot(trail, endNanos)))
            .limit(most - Math.min(laterLegs, most / 3))
            .toList();
    List<BitSet> kept = chosen.stream().map(trail -> new BitSet()).toList();
    IntStream.range(0, chosen.size())
        .boxed()
        .flatMap(
            t ->
                IntStream.range(1, chosen.get(t).legs.size())
                    .mapToObj(leg -> later(chosen.get(t), t, leg, focus)))
        .sorted(Comparator.comparing(Later::rank).thenComparingInt(each -> -each.level))
        .limit(most - chosen.size())
        .forEach(each -> kept.get(each.trail).set(each.leg));
    return new MapThinning(
        IntStream.range(0, chosen.size()).mapToObj(t -> only(chosen.get(t), kept.get(t))).toList(),
        all.size());
  }

  /** The low ones are kept. It spreads them over the session, and favours those that stay long. */
  private static double lot(Trail trail, long endNanos) {
    long draw = new Random(trail.gob * 0x9e3779b97f4a7c15L + trail.joinedNanos()).nextLong() >>> 1;
    return (double) draw / (double) (Math.min(trail.leftNanos, endNanos) - trail.joinedNanos() + 1);
  }

  private static Later later(Trail trail, int index, int leg, MapFocus focus) {
    long from = trail.legs.get(leg).fromNanos();
    long to = leg + 1 < trail.legs.size() ? trail.legs.get(leg + 1).fromNanos() : trail.leftNanos;
    // Where it comes to rest for long matters as much as the first leg of a long bucket.
    long apart = (from ^ trail.legs.get(leg - 1).fromNanos()) | (to - from);
    return new Later(
        index, leg, focus.of(trail, from, to), Long.SIZE - Long.numberOfLeadingZeros(apart));
  }

  private static Trail only(Trail trail, BitSet kept) {
    List<Leg> legs = new ArrayList<>(kept.cardinality() + 1);
    for (int i = 0; i < trail.legs.size(); i++) {
      Leg leg = trail.legs.get(i);
      if (i == 0 || kept.get(i)) {
        legs.add(leg);
      } else {
        legs.set(legs.size() - 1, legs.get(legs.size() - 1).skipping(leg.fromNanos()));
      }
    }
    return trail.with(legs);
  }

  List<Gap> leftOut() {
    return trails.size() < objects
        ? List.of(PageLimit.on("the map", trails.size() + " of " + objects + " objects"))
        : List.of();
  }
}
