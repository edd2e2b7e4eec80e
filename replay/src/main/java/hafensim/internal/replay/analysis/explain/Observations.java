package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Keeps what the recorder saw of slow frames, and divides a frame's time among its causes. */
final class Observations {
  /** Seven hours of a game that is slow all the time. */
  private static final int MOST_SAMPLES = 100_000;

  private static final int MOST_PAUSES = 1_000_000;

  /** By the start of their frame. */
  private final Map<Long, List<Observed.Sample>> samples = new HashMap<>();

  /** How long each was, by its end. */
  private final NavigableMap<Long, Long> collections = new TreeMap<>();

  private final NavigableMap<Long, Long> standstills = new TreeMap<>();
  private final SlowMethods methods = new SlowMethods();
  private final SlowMethods owners = new SlowMethods();
  private int sampleCount;
  private long fullNanos = Long.MAX_VALUE;

  void see(Event event) {
    if (!(event.input() instanceof Input.Observation seen) || event.nanos() >= fullNanos) {
      return;
    }
    if (seen.observed() instanceof Observed.Sample sample) {
      samples.computeIfAbsent(event.nanos(), key -> new ArrayList<>()).add(sample);
      sampleCount++;
    } else if (seen.observed() instanceof Observed.Collection run) {
      collections.merge(event.nanos(), run.pauseNanos(), Math::max);
    } else if (seen.observed() instanceof Observed.Standstill still) {
      standstills.merge(event.nanos(), still.nanos(), Math::max);
    }
    if (sampleCount == MOST_SAMPLES || collections.size() + standstills.size() == MOST_PAUSES) {
      fullNanos = event.nanos();
    }
  }

  /** To be called once, after the last event and before {@link #parts}. */
  void finish() {
    for (List<Observed.Sample> frame : samples.values()) {
      methods.add(stacks(frame, Holdup.Sort.METHOD));
      owners.add(stacks(frame, Holdup.Sort.LOCK));
    }
  }

  /** Of a frame as it was recorded, the longest first. */
  List<SlowFrame.Part> parts(long fromNanos, long toNanos) {
    long length = toNanos - fromNanos;
    long collecting = overlap(collections, fromNanos, toNanos);
    long asleep = Math.min(overlap(standstills, fromNanos, toNanos), length - collecting);
    long rest = length - collecting - asleep;
    List<SlowFrame.Part> parts = new ArrayList<>();
    parts.add(new SlowFrame.Part(Holdup.Sort.COLLECTOR, "", collecting, List.of()));
    parts.add(new SlowFrame.Part(Holdup.Sort.ASLEEP, "", asleep, List.of()));
    List<Observed.Sample> taken = samples.getOrDefault(fromNanos, List.of());
    if (taken.isEmpty()) {
      String why =
          toNanos > fullNanos
              ? "the log has more samples than can be kept"
              : "the log has no samples of it";
      parts.add(new SlowFrame.Part(Holdup.Sort.UNKNOWN, why, rest, List.of()));
    }
    shares(taken, length)
        .forEach(
            (sort, share) ->
                parts.add(
                    new SlowFrame.Part(
                        sort,
                        origin(taken, sort),
                        (long) (share * (double) rest),
                        only(taken, sort))));
    return parts.stream()
        .filter(part -> part.nanos() > 0)
        .sorted(Comparator.comparingLong(part -> -part.nanos()))
        .toList();
  }

  /** Samples thin out as a frame drags on, so each stands for the time that is nearest to it. */
  private static Map<Holdup.Sort, Double> shares(List<Observed.Sample> taken, long length) {
    Map<Holdup.Sort, Double> shares = new EnumMap<>(Holdup.Sort.class);
    double from = 0;
    for (int i = 0; i < taken.size(); i++) {
      double to =
          i == taken.size() - 1
              ? 1
              : ((double) taken.get(i).intoNanos() + (double) taken.get(i + 1).intoNanos())
                  / 2
                  / (double) length;
      to = Math.max(from, Math.min(to, 1));
      shares.merge(Holdup.sortOf(taken.get(i)), to - from, Double::sum);
      from = to;
    }
    return shares;
  }

  private String origin(List<Observed.Sample> taken, Holdup.Sort sort) {
    return sort == Holdup.Sort.METHOD
        ? methods.of(stacks(taken, sort))
        : sort == Holdup.Sort.LOCK ? owners.of(stacks(taken, sort)) : "";
  }

  private static List<Observed.Sample> only(List<Observed.Sample> taken, Holdup.Sort sort) {
    return taken.stream().filter(sample -> Holdup.sortOf(sample) == sort).toList();
  }

  /** Those of the lock's owner, if there is one. */
  private static List<List<String>> stacks(List<Observed.Sample> taken, Holdup.Sort sort) {
    return only(taken, sort).stream()
        .map(
            sample ->
                SampledStacks.methods(
                    sample.threads().get(Math.min(sample.threads().size() - 1, 1)).calls()))
        .toList();
  }

  private static long overlap(NavigableMap<Long, Long> pauses, long fromNanos, long toNanos) {
    long sum = 0;
    for (Map.Entry<Long, Long> pause : pauses.tailMap(fromNanos, false).entrySet()) {
      long end = pause.getKey();
      long within = Math.min(end, toNanos) - Math.max(end - pause.getValue(), fromNanos);
      sum = Math.min(sum + Math.max(within, 0), toNanos - fromNanos);
      if (end >= toNanos) {
        break;
      }
    }
    return sum;
  }
}
