package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the clock updates and the long frames, and picks those that may have disturbed the
 * clock.
 */
final class ClockSuspects {
  /** How long a disturbance goes on mattering, since the rates take minutes to settle. */
  private static final long MEMORY = 180 * Times.SECOND;

  /** A change of the server's rate takes about this long to open a gap. */
  private static final long ONSET = 15 * Times.SECOND;

  /** A clock update that is this many game seconds from where the last one points is uneven. */
  private static final double SURPRISE = 5;

  private static final int MOST_OF_A_KIND = 3;

  /** Of each: over five days of a live server's clock updates. */
  private static final int MOST_KEPT = 100_000;

  /** Its size is in real seconds. */
  private record Sized(double size, Suspect suspect) {}

  /**
   * Clock updates in a row, none of which follows from the one before.
   *
   * @param most the game seconds by which the furthest is off
   * @param step those by which the last is still off; 0 if the clock updates were only late
   */
  private record Run(List<ClockUpdate> updates, double most, double step) {
    Sized sized() {
      Finding.Span when = ClockUpdate.span(updates);
      String what =
          step == 0
              ? "came unevenly"
              : "stepped " + Reading.gameSpan(step) + (step > 0 ? " ahead" : " back");
      return new Sized(
          most / ServerRate.USUAL,
          new Suspect(
              "the server times (tm) " + what + " at " + when,
              new ClockUpdateRemovals.Unevenness(when.fromNanos(), when.toNanos(), step)));
    }
  }

  private final List<ClockUpdate> updates = new ArrayList<>();
  private final Map<LongFrame, String> longFrames = new LinkedHashMap<>();

  void add(ClockUpdate update) {
    if (updates.size() < MOST_KEPT) {
      updates.add(update);
    }
  }

  void add(LongFrame frame, String text) {
    if (longFrames.size() < MOST_KEPT) {
      longFrames.put(frame, text);
    }
  }

  /** For a clock that went astray at one time, and was furthest off at another. */
  List<Suspect> ofDrift(long fromNanos, long worstNanos) {
    ServerRate rate = rate(fromNanos, worstNanos);
    long since = fromNanos - MEMORY;
    Stream<Sized> frames =
        longFrames.entrySet().stream()
            .filter(each -> each.getKey().toNanos() >= since)
            .filter(each -> each.getKey().toNanos() <= worstNanos)
            .map(
                each ->
                    new Sized(
                        (double) each.getKey().length() / 1e9,
                        new Suspect(each.getValue(), each.getKey())));
    Stream<Suspect> jumps =
        Stream.concat(
                largest(uneven(since, worstNanos, rate).stream().map(Run::sized)), largest(frames))
            .sorted(Comparator.comparingDouble(each -> -each.size()))
            .map(Sized::suspect);
    return Stream.concat(Stream.ofNullable(rate).map(this::suspect), jumps).toList();
  }

  /**
   * For clock updates that disturb the clock at once, which is worse while it has a rate to learn.
   */
  List<Suspect> withRate(Suspect own, long nanos) {
    ServerRate rate = rate(nanos, nanos);
    return rate == null ? List.of(own) : List.of(own, suspect(rate));
  }

  private static Stream<Sized> largest(Stream<Sized> all) {
    return all.sorted(Comparator.comparingDouble(each -> -each.size())).limit(MOST_OF_A_KIND);
  }

  private @Nullable ServerRate rate(long fromNanos, long worstNanos) {
    ServerRate now = ServerRate.around(updates, fromNanos - ONSET, worstNanos);
    // A rate that has just ended leaves the client with one to unlearn.
    return now != null ? now : ServerRate.around(updates, fromNanos - 4 * ONSET, fromNanos - ONSET);
  }

  private Suspect suspect(ServerRate rate) {
    Set<Long> steps = new HashSet<>();
    for (Run run : uneven(rate.fromNanos(), rate.toNanos(), rate)) {
      if (run.step() != 0) {
        run.updates().forEach(update -> steps.add(update.nanos()));
      }
    }
    return new Suspect(
        "the server's rate was "
            + Numbers.rounded(rate.rate(), 2)
            + " game seconds a second, which is "
            + Numbers.rounded(rate.rate() / ServerRate.USUAL, 1)
            + " times the usual, from "
            + Numbers.time(rate.fromNanos())
            + " to "
            + Numbers.time(rate.toNanos()),
        new ClockUpdateRemovals.Rate(rate, steps));
  }

  private List<Run> uneven(long fromNanos, long toNanos, @Nullable ServerRate rate) {
    List<Run> runs = new ArrayList<>();
    for (int i = 1; i < updates.size() && updates.get(i).nanos() <= toNanos; i++) {
      int first = i;
      double most = 0;
      for (; i < updates.size() && Math.abs(surprise(i - 1, i, rate)) > SURPRISE; i++) {
        most = Math.max(most, Math.abs(surprise(first - 1, i, rate)));
      }
      if (i > first && updates.get(i - 1).nanos() >= fromNanos) {
        double step = surprise(first - 1, i - 1, rate);
        runs.add(new Run(updates.subList(first, i), most, Math.abs(step) > SURPRISE ? step : 0));
      }
    }
    return runs;
  }

  /** The game seconds by which a clock update is ahead of where an earlier one points. */
  private double surprise(int earlier, int later, @Nullable ServerRate rate) {
    ClockUpdate update = updates.get(later);
    double advance = update.advance(updates.get(earlier));
    double seconds = update.secondsAfter(updates.get(earlier));
    if (rate != null && update.nanos() > rate.fromNanos() && update.nanos() <= rate.toNanos()) {
      return advance - rate.rate() * seconds;
    }
    return advance
        - Math.max(
            ServerRate.LEAST_USUAL * seconds, Math.min(advance, ServerRate.MOST_USUAL * seconds));
  }
}
