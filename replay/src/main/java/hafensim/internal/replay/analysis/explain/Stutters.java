package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Observed;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the slow frames that keep coming back. */
final class Stutters {
  private static final int LEAST_HITCHES = 5;

  /** The time that one cause took in one frame. */
  record Hitch(SlowFrame frame, SlowFrame.Part part, long nanos) {}

  /** Hitches are a fault if they take so much of such a time. */
  private record Limit(long lostNanos, long withinNanos) {}

  private static final Limit AMONG_QUICK = new Limit(Times.SECOND, 60 * Times.SECOND);

  /** There, each sample stands for much time, so it takes more to tell a cause from chance. */
  private static final Limit AMONG_SLOW = new Limit(3 * Times.SECOND / 2, 15 * Times.SECOND);

  private Stutters() {}

  /** Takes slow frames that have quick ones round them, in their order. */
  static void amongQuickFrames(List<SlowFrame> frames, Consumer<Incident> found) {
    List<Hitch> all =
        frames.stream()
            .filter(
                frame ->
                    frame.length() >= 2 * frame.usualNanos()
                        && frame.length() <= Stalls.FAULTY_NANOS
                        && !frame.paced())
            .map(frame -> new Hitch(frame, frame.chief(), frame.length()))
            .toList();
    List<Hitch> known =
        all.stream().filter(hitch -> hitch.part().sort() != Holdup.Sort.UNKNOWN).toList();
    List<Hitch> rest = faults(known, hitch -> hitch.part().subject(), AMONG_QUICK, found);
    // Causes that are each too rare may stutter together.
    rest = faults(rest, hitch -> hitch.part().sort().name(), AMONG_QUICK, found);
    // Frames that the samples missed most likely belong to a fault that has been found.
    rest = faults(rest.size() < known.size() ? rest : all, hitch -> "", AMONG_QUICK, found);
    group(rest, hitch -> hitch.part().subject())
        .forEach(
            (subject, hitches) -> {
              if (hitches.size() >= LEAST_HITCHES
                  && hitches.get(0).part().sort() != Holdup.Sort.UNKNOWN) {
                report(subject, hitches, Grade.NOTE, found);
              }
            });
  }

  /** Takes what made frames longer still, where they were all slow for another reason. */
  static void amongSlowFrames(List<Hitch> hitches, Consumer<Incident> found) {
    List<Hitch> felt =
        hitches.stream()
            .filter(
                hitch ->
                    hitch.nanos() >= Observed.SLOW_FRAME_NANOS
                        && hitch.part().sort() != Holdup.Sort.UNKNOWN
                        && hitch.part().sort() != Holdup.Sort.RENDERER)
            .toList();
    faults(felt, hitch -> hitch.part().subject(), AMONG_SLOW, found);
  }

  /** Reports each group that passes the limit, and gives the hitches of the others. */
  private static List<Hitch> faults(
      List<Hitch> hitches,
      Function<Hitch, String> subjectOf,
      Limit limit,
      Consumer<Incident> found) {
    Set<String> faulty = new HashSet<>();
    group(hitches, subjectOf)
        .forEach(
            (subject, alike) -> {
              if (passes(alike, limit)) {
                faulty.add(subject);
                report(subject, alike, Grade.FAULT_OF_THE_INPUT, found);
              }
            });
    return hitches.stream().filter(hitch -> !faulty.contains(subjectOf.apply(hitch))).toList();
  }

  private static Map<String, List<Hitch>> group(
      List<Hitch> hitches, Function<Hitch, String> subjectOf) {
    return hitches.stream()
        .collect(Collectors.groupingBy(subjectOf, LinkedHashMap::new, Collectors.toList()));
  }

  private static boolean passes(List<Hitch> hitches, Limit limit) {
    long lost = 0;
    for (int first = 0, last = 0; last < hitches.size(); last++) {
      lost += hitches.get(last).nanos();
      while (hitches.get(last).frame().fromNanos() - hitches.get(first).frame().fromNanos()
          > limit.withinNanos()) {
        lost -= hitches.get(first++).nanos();
      }
      if (last - first + 1 >= LEAST_HITCHES && lost >= limit.lostNanos()) {
        return true;
      }
    }
    return false;
  }

  private static void report(
      String subject, List<Hitch> hitches, Grade grade, Consumer<Incident> found) {
    List<SlowFrame.Part> parts = hitches.stream().map(Hitch::part).toList();
    List<String> shares = SlowCause.shares(parts);
    Map<Holdup.Sort, SlowCause> causes = new EnumMap<>(Holdup.Sort.class);
    SlowCause.bySort(parts).forEach((sort, alike) -> causes.put(sort, SlowCause.of(alike)));
    for (Hitch hitch : hitches) {
      SlowFrame frame = hitch.frame();
      SlowCause slowCause = Objects.requireNonNull(causes.get(hitch.part().sort()));
      String lost =
          hitch.nanos() == frame.length()
              ? "a frame took " + Numbers.time(frame.length())
              : "a frame of "
                  + Numbers.time(frame.length())
                  + " lost about "
                  + Numbers.time(hitch.nanos());
      found.accept(
          new Incident(
              Kind.FRAME_STUTTER,
              frame.fromNanos(),
              frame.toNanos(),
              (double) hitch.nanos(),
              "The game stuttered: " + lost + slowCause.briefly(),
              Stream.concat(shares.stream(), slowCause.details().stream()).toList(),
              Incident.at(frame.toNanos()),
              grade,
              slowCause.hints(subject)));
    }
  }
}
