package hafensim.internal.replay.explain;

import hafensim.internal.replay.text.Numbers;
import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Remembers the figures and the long frames, and picks those that may have upset the clock. */
final class ClockSuspects {
  /** How long an upset goes on mattering, since the rates take minutes to settle. */
  private static final long MEMORY = 180 * Times.SECOND;

  /** A change of the server's rate takes about this long to open a gap. */
  private static final long ONSET = 15 * Times.SECOND;

  /** A figure that is this many game seconds from where the last one points is uneven. */
  private static final double SURPRISE = 5;

  private static final int MOST_OF_A_KIND = 3;

  /** Of each: over five days of a live server's figures. */
  private static final int MOST_KEPT = 100_000;

  private record Sized(double size, Suspect suspect) {}

  private final List<Figure> figures = new ArrayList<>();
  private final Map<LongFrame, String> longFrames = new LinkedHashMap<>();

  void add(Figure figure) {
    if (figures.size() < MOST_KEPT) {
      figures.add(figure);
    }
  }

  void add(LongFrame frame, String text) {
    if (longFrames.size() < MOST_KEPT) {
      longFrames.put(frame, text);
    }
  }

  /** For a clock that went astray at one time, and was furthest off at another. */
  List<Suspect> ofDrift(long fromNanos, long worstNanos) {
    FigureRemovals.Rate rate = rate(fromNanos, worstNanos);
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
    Stream<Suspect> upsets =
        Stream.concat(largest(uneven(since, worstNanos, rate).stream()), largest(frames))
            .sorted(Comparator.comparingDouble(each -> -each.size()))
            .map(Sized::suspect);
    return Stream.concat(Stream.ofNullable(rate).map(ClockSuspects::suspect), upsets).toList();
  }

  /** For figures that upset the clock at once, which is worse while it has a rate to learn. */
  List<Suspect> withRate(Suspect own, long nanos) {
    FigureRemovals.Rate rate = rate(nanos, nanos);
    return rate == null ? List.of(own) : List.of(own, suspect(rate));
  }

  private static Stream<Sized> largest(Stream<Sized> all) {
    return all.sorted(Comparator.comparingDouble(each -> -each.size())).limit(MOST_OF_A_KIND);
  }

  private FigureRemovals.@Nullable Rate rate(long fromNanos, long worstNanos) {
    FigureRemovals.Rate now = ServerRate.around(figures, fromNanos - ONSET, worstNanos);
    // A rate that has just ended leaves the client with one to unlearn.
    return now != null ? now : ServerRate.around(figures, fromNanos - 4 * ONSET, fromNanos - ONSET);
  }

  private static Suspect suspect(FigureRemovals.Rate rate) {
    return new Suspect(
        "the server's rate was "
            + Numbers.rounded(rate.rate(), 2)
            + " game seconds a second, which is "
            + Numbers.rounded(rate.rate() / ServerRate.USUAL, 1)
            + " times the usual, from "
            + Numbers.time(rate.fromNanos())
            + " to "
            + Numbers.time(rate.toNanos()),
        rate);
  }

  /** Each run of figures that do not follow from the one before, sized in real seconds. */
  private List<Sized> uneven(long fromNanos, long toNanos, FigureRemovals.@Nullable Rate rate) {
    List<Sized> runs = new ArrayList<>();
    for (int i = 1; i < figures.size() && figures.get(i).nanos() <= toNanos; i++) {
      int first = i;
      double most = 0;
      for (; i < figures.size() && Math.abs(surprise(i - 1, i, rate)) > SURPRISE; i++) {
        most = Math.max(most, Math.abs(surprise(first - 1, i, rate)));
      }
      if (i > first && figures.get(i - 1).nanos() >= fromNanos) {
        double step = surprise(first - 1, i - 1, rate);
        runs.add(new Sized(most / ServerRate.USUAL, uneven(first, i - 1, step)));
      }
    }
    return runs;
  }

  private Suspect uneven(int first, int last, double step) {
    long from = figures.get(first).nanos();
    long to = figures.get(last).nanos();
    String when = new Finding.Span(from, to).toString();
    boolean stepped = Math.abs(step) > SURPRISE;
    return new Suspect(
        stepped
            ? "the server's figures stepped "
                + Reading.gameSpan(step)
                + (step > 0 ? " ahead at " : " back at ")
                + when
            : "the server's figures came unevenly at " + when,
        new FigureRemovals.Unevenness(from, to, stepped ? step : 0));
  }

  /** The game seconds by which a figure is ahead of where an earlier one points. */
  private double surprise(int earlier, int later, FigureRemovals.@Nullable Rate rate) {
    Figure figure = figures.get(later);
    double advance = figure.advance(figures.get(earlier));
    double seconds = figure.secondsAfter(figures.get(earlier));
    if (rate != null && figure.nanos() > rate.fromNanos() && figure.nanos() <= rate.toNanos()) {
      return advance - rate.rate() * seconds;
    }
    return advance
        - Math.max(
            ServerRate.LEAST_USUAL * seconds, Math.min(advance, ServerRate.MOST_USUAL * seconds));
  }
}
