package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the spans in which nearly every frame is slow. */
final class LowRates {
  private static final long LEAST_NANOS = 5 * Times.SECOND;
  private static final int LEAST_FRAMES = 5;
  private static final double LEAST_SLOW_SHARE = 0.75;

  /** A span goes on through quick frames that last no longer than this. */
  private static final long MOST_QUICK_NANOS = Times.SECOND / 2;

  /** A longer frame is only a stall. */
  private static final long LONGEST_FRAME_NANOS = 3 * Times.SECOND;

  /** The cause may change, so it is looked for in pieces of this length. */
  private static final long PIECE_NANOS = 15 * Times.SECOND;

  /** Not every frame has a sample, so those this near to two paced ones count as paced too. */
  private static final long NEAR_PACED_NANOS = 4 * Times.SECOND;

  /** The client's default limit for a window in the background is five frames a second. */
  private static final long BACKGROUND_NANOS = Times.SECOND / 5;

  /** Slow frames with one chief cause. */
  private record Piece(String subject, List<SlowFrame> frames, List<SlowFrame.Part> chief) {}

  private final Consumer<Incident> found;
  private final List<SlowFrame> apart = new ArrayList<>();
  private final List<Stutters.Hitch> lesserParts = new ArrayList<>();

  /** Takes the slow frames in their order, and reports what it finds. */
  LowRates(List<SlowFrame> frames, Consumer<Incident> found) {
    this.found = found;
    NavigableSet<Long> paced = new TreeSet<>();
    frames.stream().filter(SlowFrame::paced).forEach(frame -> paced.add(frame.fromNanos()));
    Map<Boolean, List<SlowFrame>> byPacing =
        frames.stream()
            .filter(frame -> !frame.loading() && frame.length() <= LONGEST_FRAME_NANOS)
            .collect(
                Collectors.partitioningBy(
                    frame ->
                        paced
                                .subSet(
                                    frame.fromNanos() - NEAR_PACED_NANOS,
                                    frame.toNanos() + NEAR_PACED_NANOS)
                                .size()
                            > 1));
    for (List<SlowFrame> run : runs(byPacing.getOrDefault(true, List.of()))) {
      if (isSteady(run)) {
        SlowFrame.Part pacing = new SlowFrame.Part(Holdup.Sort.PACING, "", 0, List.of());
        report(new Piece(pacing.subject(), run, List.of(pacing)));
      }
    }
    for (List<SlowFrame> run : runs(byPacing.getOrDefault(false, List.of()))) {
      if (isSteady(run)) {
        pieces(run).forEach(this::report);
      } else {
        apart.addAll(run);
      }
    }
  }

  /** The slow frames that are in no such span, and are not paced. */
  List<SlowFrame> apart() {
    return apart;
  }

  /** What else took time in such spans, besides their chief cause. */
  List<Stutters.Hitch> lesserParts() {
    return lesserParts;
  }

  private static List<List<SlowFrame>> runs(List<SlowFrame> frames) {
    List<List<SlowFrame>> runs = new ArrayList<>();
    for (int i = 1, first = 0; i <= frames.size(); i++) {
      if (i == frames.size()
          || frames.get(i).fromNanos() - frames.get(i - 1).toNanos() > MOST_QUICK_NANOS) {
        runs.add(frames.subList(first, i));
        first = i;
      }
    }
    return runs;
  }

  private static boolean isSteady(List<SlowFrame> run) {
    return run.size() >= LEAST_FRAMES
        && span(run) >= LEAST_NANOS
        && (double) slowNanos(run) >= LEAST_SLOW_SHARE * (double) span(run);
  }

  private static long span(List<SlowFrame> frames) {
    return frames.get(frames.size() - 1).toNanos() - frames.get(0).fromNanos();
  }

  private static long slowNanos(List<SlowFrame> frames) {
    return frames.stream().mapToLong(SlowFrame::length).sum();
  }

  private List<Piece> pieces(List<SlowFrame> run) {
    List<Piece> pieces = new ArrayList<>();
    for (int i = 1, first = 0; i <= run.size(); i++) {
      if (i == run.size()
          || (span(run.subList(first, i)) >= PIECE_NANOS
              && span(run.subList(i, run.size())) >= PIECE_NANOS / 2)) {
        Piece piece = piece(run.subList(first, i));
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (last != null && last.subject().equals(piece.subject())) {
          last.frames().addAll(piece.frames());
          last.chief().addAll(piece.chief());
        } else {
          pieces.add(piece);
        }
        first = i;
      }
    }
    return pieces;
  }

  private Piece piece(List<SlowFrame> frames) {
    List<SlowFrame.Part> sort = longest(SlowCause.bySort(parts(frames)).values());
    List<SlowFrame.Part> one =
        longest(
            sort.stream()
                .collect(
                    Collectors.groupingBy(
                        SlowFrame.Part::origin, TreeMap::new, Collectors.toList()))
                .values());
    boolean single = 2 * SlowCause.nanos(one) > SlowCause.nanos(sort);
    SlowFrame.Part chief = one.get(0);
    for (SlowFrame frame : frames) {
      frame.parts().stream()
          .filter(
              part ->
                  part.sort() != chief.sort() || (single && !part.origin().equals(chief.origin())))
          .forEach(part -> lesserParts.add(new Stutters.Hitch(frame, part, part.nanos())));
    }
    return new Piece(
        single ? chief.subject() : chief.sort().name(),
        new ArrayList<>(frames),
        new ArrayList<>(single ? one : sort));
  }

  /** Samples are rationed, so those that there are stand for the frames that have none. */
  private static List<SlowFrame.Part> parts(List<SlowFrame> frames) {
    List<SlowFrame.Part> all = frames.stream().flatMap(frame -> frame.parts().stream()).toList();
    long sampled = SlowCause.nanos(all.stream().filter(part -> !part.samples().isEmpty()).toList());
    long unknown = frames.stream().mapToLong(frame -> frame.nanosOf(Holdup.Sort.UNKNOWN)).sum();
    if (3 * sampled < unknown) {
      return all;
    }
    double scale = 1 + (double) unknown / (double) sampled;
    return all.stream()
        .filter(part -> part.sort() != Holdup.Sort.UNKNOWN)
        .map(
            part ->
                part.samples().isEmpty()
                    ? part
                    : new SlowFrame.Part(
                        part.sort(),
                        part.origin(),
                        (long) (scale * (double) part.nanos()),
                        part.samples()))
        .toList();
  }

  private static List<SlowFrame.Part> longest(Collection<List<SlowFrame.Part>> groups) {
    return Collections.max(groups, Comparator.comparingLong(SlowCause::nanos));
  }

  private void report(Piece piece) {
    List<SlowFrame> frames = piece.frames();
    SlowCause slowCause = SlowCause.of(piece.chief());
    Holdup.Sort sort = slowCause.holdup().sort();
    long even =
        frames.stream()
            .filter(frame -> 20 * Math.abs(frame.length() - BACKGROUND_NANOS) <= BACKGROUND_NANOS)
            .count();
    boolean background = sort == Holdup.Sort.UNKNOWN && 2 * even > frames.size();
    long from = frames.get(0).fromNanos();
    found.accept(
        new Incident(
            Kind.LOW_FRAME_RATE,
            from,
            from + span(frames),
            (double) span(frames),
            "The game ran at "
                + Numbers.rounded(frames.size() * 1e9 / (double) slowNanos(frames), 1)
                + " frames a second for "
                + Numbers.time(span(frames))
                + (background ? ", as a window in the background does." : slowCause.briefly()),
            Stream.concat(SlowCause.shares(parts(frames)).stream(), slowCause.details().stream())
                .toList(),
            Incident.at(from + span(frames)),
            background || sort == Holdup.Sort.PACING ? Grade.NOTE : Grade.FAULT_OF_THE_INPUT,
            slowCause.hints(piece.subject())));
  }
}
