package hafensim.internal.replay.analysis.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A span in which the server's clock ran at an unusual rate. */
record ServerRate(long fromNanos, long toNanos, double rate) {
  /** In game seconds a second. */
  static final double USUAL = 3.29;

  /** A client starts at a rate of 3, so anything from there to the usual one is no trouble. */
  static final double LEAST_USUAL = 2.9;

  static final double MOST_USUAL = 3.4;

  /** Over less than this, a rate says more of the network than of the server. */
  private static final double LEAST_SECONDS = 4;

  /** Fewer odd rates than this are a step or a late clock update. */
  private static final int LEAST_SAMPLES = 3;

  /** The rate from one clock update to a later one. */
  private record Sample(long fromNanos, long toNanos, double rate) {}

  /** Null unless the rate was unusual for most of the time between the two. */
  static @Nullable ServerRate around(List<ClockUpdate> updates, long fromNanos, long toNanos) {
    List<Sample> samples = samples(updates);
    List<Sample> near =
        samples.stream()
            .filter(each -> each.toNanos() >= fromNanos && each.fromNanos() <= toNanos)
            .toList();
    if (near.isEmpty()) {
      return null;
    }
    Sample middle = median(near);
    if (middle.rate() >= LEAST_USUAL && middle.rate() <= MOST_USUAL) {
      return null;
    }
    int at = samples.indexOf(middle);
    List<Sample> span = samples.subList(reach(samples, at, -1), reach(samples, at, 1) + 1);
    if (span.size() < LEAST_SAMPLES) {
      return null;
    }
    Sample last = span.get(span.size() - 1);
    // The session's last clock updates may be too few for a sample.
    boolean toTheEnd = last.equals(samples.get(samples.size() - 1));
    return new ServerRate(
        span.get(0).fromNanos(),
        toTheEnd ? updates.get(updates.size() - 1).nanos() : last.toNanos(),
        median(span).rate());
  }

  private static List<Sample> samples(List<ClockUpdate> updates) {
    List<Sample> samples = new ArrayList<>();
    int from = 0;
    for (int i = 1; i < updates.size(); i++) {
      ClockUpdate first = updates.get(from);
      ClockUpdate update = updates.get(i);
      if (update.secondsAfter(first) >= LEAST_SECONDS) {
        samples.add(
            new Sample(
                first.nanos(), update.nanos(), update.advance(first) / update.secondsAfter(first)));
        from = i;
      }
    }
    return samples;
  }

  private static Sample median(List<Sample> samples) {
    return samples.stream()
        .sorted(Comparator.comparingDouble(Sample::rate))
        .toList()
        .get(samples.size() / 2);
  }

  /** How far one way the samples that are like this one outnumber the others by most. */
  private static int reach(List<Sample> samples, int at, int way) {
    double rate = samples.get(at).rate();
    int best = at;
    int lead = 0;
    for (int i = at + way; i >= 0 && i < samples.size(); i += way) {
      lead += Math.abs(samples.get(i).rate() - rate) < Math.abs(rate - USUAL) / 2 ? 1 : -1;
      if (lead > 0) {
        best = i;
        lead = 0;
      }
    }
    return best;
  }
}
