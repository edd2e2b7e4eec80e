package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds a heap whose floor keeps rising. The floor is the lowest use between two collections of the
 * old generation. A higher reading may be mostly garbage.
 */
final class MemoryGrowth implements Detector {
  private static final long LOGIN_NANOS = 10 * Times.SECOND;
  private static final long LEAST_NANOS = 20 * Times.SECOND;

  /** A slower rise would not fill the heap in an evening's play. */
  private static final long FULL_WITHIN_NANOS = 4 * 3600 * Times.SECOND;

  /** Even with no floors, such a rise is a fault if nothing in the world explains it. */
  private static final long FAST_BYTES_A_SECOND = 2L << 20;

  private static final long LEAST_FAST_NANOS = 30 * Times.SECOND;

  /** G1 frees the old garbage that it has found over this many runs at most. */
  private static final int RUNS_TO_FREE = 10;

  private static final int MOST_LEVELS = 100_000;

  private final Consumer<Incident> found;
  private final List<Rise.Level> levels = new ArrayList<>();
  private final List<Rise.Level> floors = new ArrayList<>();

  /** Since the last collection of the old objects, or since the login. */
  private final List<Rise.Level> recent = new ArrayList<>();

  private final List<Gap> gaps = new ArrayList<>();
  private final WorldMemory world = new WorldMemory();
  private boolean anyCollection;
  private boolean anyWhole;
  private long firstNanos;
  private long peakBytes;

  /** Whether much has been freed, which shows that garbage piles up in this game. */
  private boolean anyFreed;

  private long highestBefore = Long.MIN_VALUE;

  MemoryGrowth(Consumer<Incident> found) {
    this.found = found;
  }

  @Override
  public void frame(Frame frame) {
    firstNanos = frame.number() == 1 ? frame.nanos() : firstNanos;
    for (Event event : frame.inputs()) {
      world.see(event.input());
      if (event.input() instanceof Input.Observation seen
          && seen.observed() instanceof Observed.Collection run) {
        anyCollection = true;
        if (event.nanos() >= firstNanos + LOGIN_NANOS) {
          add(
              new Rise.Level(
                  event.nanos(),
                  run.heapBytes(),
                  run.mostBytes(),
                  world.heldBytes(frame),
                  world.passingBytes()),
              run.whole());
        }
      }
    }
  }

  private void add(Rise.Level level, boolean whole) {
    if (whole) {
      takeFloor();
      recent.forEach(each -> highestBefore = Math.max(highestBefore, each.beyondWorld()));
      recent.clear();
      anyWhole = true;
    }
    add(recent, level);
    add(levels, level);
    peakBytes = Math.max(peakBytes, level.heapBytes());
    anyFreed |= peakBytes - level.heapBytes() >= Rise.LEAST_BYTES;
  }

  private void takeFloor() {
    if (anyWhole) {
      add(floors, Collections.min(recent, Comparator.comparingLong(Rise.Level::heapBytes)));
    }
  }

  /** A full list keeps the lower of each two. */
  private static void add(List<Rise.Level> levels, Rise.Level level) {
    if (levels.size() == MOST_LEVELS) {
      for (int i = 0; i < MOST_LEVELS / 2; i++) {
        levels.set(
            i,
            Collections.min(
                levels.subList(2 * i, 2 * i + 2), Comparator.comparingLong(Rise.Level::heapBytes)));
      }
      levels.subList(MOST_LEVELS / 2, MOST_LEVELS).clear();
    }
    levels.add(level);
  }

  @Override
  public void finish(long lastNanos) {
    if (recent.size() >= RUNS_TO_FREE) {
      takeFloor();
    }
    Optional<Rise> rise = Rise.in(floors).filter(each -> each.nanos() >= LEAST_NANOS);
    rise.ifPresent(this::report);
    if (rise.isEmpty() && !recent.isEmpty() && !reportFast(levels)) {
      doubt();
    }
  }

  private void report(Rise rise) {
    Rise.Level last = rise.last();
    double untilFull =
        (double) Math.max(last.mostBytes() - last.heapBytes(), 0)
            / (double) rise.bytes()
            * (double) rise.nanos();
    // A short rise late in a long session may be one more place, unless the heap is nearly full.
    boolean lasting =
        rise.nanos() >= (last.nanos() - firstNanos) / 10 || untilFull < (double) rise.nanos();
    // A cache that the collector has emptied before only fills again.
    boolean highest =
        floors.stream()
            .filter(floor -> floor.nanos() < rise.first().nanos())
            .allMatch(floor -> floor.heapBytes() < last.heapBytes());
    boolean soon = untilFull <= (double) FULL_WITHIN_NANOS;
    report(
        rise,
        "The heap's floor rose",
        lasting && highest && soon ? Grade.FAULT_OF_THE_INPUT : Grade.NOTE,
        "objects that the game still holds after "
            + floors.stream().filter(floor -> floor.nanos() >= rise.first().nanos()).count()
            + " collections of the old ones; the log does not show what holds them",
        "at this rate, the limit of "
            + megabytes(last.mostBytes())
            + (soon
                ? " is reached in " + Numbers.count(Math.round(untilFull / 60e9), "more minute")
                : " is over four hours away"));
  }

  /** Gives whether there was a rise that needs no floors. */
  private boolean reportFast(List<Rise.Level> readings) {
    Optional<Rise> fast =
        Rise.in(readings.stream().map(Rise.Level::withPassing).toList())
            .filter(
                rise ->
                    !anyFreed
                        && rise.nanos() >= LEAST_FAST_NANOS
                        && rise.bytes() / (rise.nanos() / Times.SECOND) >= FAST_BYTES_A_SECOND);
    fast.ifPresent(
        rise ->
            report(
                rise,
                "The heap rose",
                Grade.FAULT_OF_THE_INPUT,
                "objects that outlive the collector's runs, far more than the changing world"
                    + " explains; some may be old garbage",
                limit(rise)));
    return fast.isPresent();
  }

  private static String limit(Rise rise) {
    return "its limit is " + megabytes(rise.last().mostBytes());
  }

  /** Tells of a heap that has grown while the collector has shown too little. */
  private void doubt() {
    // Floors that began late have had too little time to rise.
    boolean few = floors.size() < Rise.LEAST_LEVELS || (!anyFreed && Rise.in(levels).isPresent());
    List<Rise.Level> unsure = few ? levels : recent;
    Rise.Level last = recent.get(recent.size() - 1);
    long known =
        few
            ? levels.stream().mapToLong(Rise.Level::beyondWorld).min().orElseThrow()
            : highestBefore;
    if (last.beyondWorld() - known < Rise.LEAST_BYTES) {
      return;
    }
    String why =
        "the collector went through the old objects too seldom to tell a leak from garbage";

    // All of the levels have been tried already.
    if (few || !reportFast(recent)) {
      gaps.add(
          Gap.of("memory", why)
              .from(few ? 0 : recent.get(0).nanos())
              .remedy("record for longer, or with a lower -Xmx"));
      Rise.in(unsure)
          .filter(rise -> rise.nanos() >= LEAST_NANOS)
          .ifPresent(
              rise ->
                  report(
                      rise,
                      "The heap, with any garbage in it, rose",
                      Grade.NOTE,
                      "not looked at (" + why + ")",
                      limit(rise)));
    }
  }

  private void report(Rise rise, String what, Grade grade, String cause, String limit) {
    Rise.Level first = rise.first();
    Rise.Level last = rise.last();
    found.accept(
        new Incident(
            Kind.MEMORY_GROWTH,
            first.nanos(),
            last.nanos(),
            (double) rise.bytes(),
            what
                + " from "
                + megabytes(first.heapBytes())
                + " to "
                + megabytes(last.heapBytes())
                + " in "
                + Numbers.time(rise.nanos())
                + ".",
            List.of(
                limit,
                "objects, grids and resources may explain "
                    + megabytes(last.worldBytes() - first.worldBytes())),
            Incident.at(last.nanos()),
            grade,
            CauseHints.shown("", cause)));
  }

  private static String megabytes(long bytes) {
    return Numbers.rounded((double) bytes / (1 << 20), 0) + " MB";
  }

  /** What a live client's log cannot show, once {@link #finish} has been called. */
  List<Gap> gaps(Header header) {
    if (!header.live() || anyCollection) {
      return gaps;
    }
    return List.of(
        Gap.of(
            "memory",
            switch (header.observing()) {
              case NONE -> "the log is from a recorder that did not follow it";
              case STACKS -> "the game's Java lacks the module java.management";
              case ALL -> "the log has no run of the collector";
            }));
  }
}
