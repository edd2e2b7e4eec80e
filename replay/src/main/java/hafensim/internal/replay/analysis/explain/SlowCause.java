package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Describes one cause that some parts of slow frames share. */
record SlowCause(SlowFrame.Part example, Holdup holdup) {
  private static final int MOST_CALLERS = 12;

  /** Takes at least one part, all of one sort. */
  static SlowCause of(List<SlowFrame.Part> parts) {
    List<Observed.Sample> samples =
        parts.stream().flatMap(part -> part.samples().stream()).toList();
    return new SlowCause(
        parts.get(0), samples.isEmpty() ? Holdup.of(parts.get(0).sort()) : Holdup.of(samples));
  }

  /** Incidents with one subject are one finding. */
  CauseHints hints(String subject) {
    return CauseHints.shown(subject, toString());
  }

  /** The end of a message, which tells two findings of one kind apart. */
  String briefly() {
    List<String> where = holdup.sort() == Holdup.Sort.LOCK ? holdup.owner() : holdup.methods();
    return switch (holdup.sort()) {
      case METHOD -> where.isEmpty() ? "." : ", in " + where.get(0) + ".";
      case LOCK -> ", waiting for a lock.";
      case RENDERER -> ", waiting for the renderer.";
      case COLLECTOR -> ", waiting for the garbage collector.";
      case ASLEEP -> ", while the machine stood still.";
      case PACING -> ", by its own limit, as in the background.";
      case UNKNOWN -> ".";
    };
  }

  /** The stacks, where the cause is in the client's code. */
  List<String> details() {
    List<String> lines = new ArrayList<>();
    if (holdup.sort() == Holdup.Sort.METHOD || holdup.sort() == Holdup.Sort.LOCK) {
      stack("the frame: ", holdup.methods(), lines);
      stack("the lock's owner: ", holdup.owner(), lines);
    }
    return lines;
  }

  private static void stack(String whose, List<String> methods, List<String> lines) {
    if (methods.size() > 1) {
      lines.add(
          whose + String.join(" < ", methods.subList(0, Math.min(methods.size(), MOST_CALLERS))));
    }
  }

  /** A line for each sort of cause that took a tenth of the time, if there are several. */
  static List<String> shares(List<SlowFrame.Part> parts) {
    Map<Holdup.Sort, List<SlowFrame.Part>> sorts = bySort(parts);
    double all = (double) nanos(parts);
    List<String> lines =
        sorts.values().stream()
            .filter(sort -> 10 * (double) nanos(sort) >= all)
            .sorted(Comparator.comparingLong(sort -> -nanos(sort)))
            .map(
                sort ->
                    "about "
                        + Numbers.rounded(100 * (double) nanos(sort) / all, 0)
                        + "% of the time: "
                        + of(sort))
            .toList();
    return lines.size() > 1 ? lines : List.of();
  }

  static Map<Holdup.Sort, List<SlowFrame.Part>> bySort(List<SlowFrame.Part> parts) {
    return parts.stream()
        .collect(Collectors.groupingBy(SlowFrame.Part::sort, TreeMap::new, Collectors.toList()));
  }

  static long nanos(List<SlowFrame.Part> parts) {
    return parts.stream().mapToLong(SlowFrame.Part::nanos).sum();
  }

  @Override
  public String toString() {
    return holdup.sort() == Holdup.Sort.UNKNOWN
        ? "not looked at (" + example.origin() + ")"
        : holdup.toString();
  }
}
