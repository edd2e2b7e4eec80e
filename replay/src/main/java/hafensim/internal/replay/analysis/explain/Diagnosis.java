package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Runs every detector over a replay, and groups what they find. */
public final class Diagnosis implements Listener {
  /** Those that the detectors read, or that stand for the tables that they read. */
  public static final List<Field> FIELDS =
      FieldPatterns.match(
          List.of("clock.*", "weather.held", "gobs.count", "plumes.*", "moves.count"),
          Schema.MODEL);

  /** A player marks a thing some time after seeing it. */
  private static final long BEFORE_MARK = 60 * Times.SECOND;

  private static final long AFTER_MARK = 5 * Times.SECOND;

  /** Past this many of one kind that are no faults, more say nothing new. */
  private static final int MOST_NOTES = 100_000;

  /** Each cause of these is a finding of its own. */
  private static final Set<Kind> BY_SUBJECT =
      EnumSet.of(Kind.CLIENT_CRASH, Kind.FRAME_STALL, Kind.FRAME_STUTTER, Kind.LOW_FRAME_RATE);

  private record Group(
      Kind kind, String subject, boolean fault, @Nullable Long markNanos, boolean ofPlayer) {}

  private final List<Incident> incidents = new ArrayList<>();
  private final Map<Kind, Integer> notes = new EnumMap<>(Kind.class);
  private final List<Long> marks = new ArrayList<>();
  private final History history = new History();
  private final PlayerObjects player = new PlayerObjects();
  private final Stalls stalls;
  private final SlowFrames slowFrames;
  private final MemoryGrowth memory = new MemoryGrowth(this::add);
  private final List<Detector> detectors;

  public Diagnosis() {
    this(Conditions.NONE);
  }

  /** Takes those of the replay, which say whether its frames are the recorded ones. */
  public Diagnosis(Conditions conditions) {
    slowFrames = new SlowFrames(conditions, this::add);
    ClockSuspects clock = new ClockSuspects();
    stalls = new Stalls(clock, this::add);
    detectors =
        List.of(
            stalls,
            slowFrames,
            memory,
            new ClockFaults(clock, this::add),
            new ClockDrift(clock, this::add),
            new PlumeLeaks(history, this::add),
            new StaleDeltas(history, this::add),
            new MoveFaults(history, this::add),
            new Ghosts(history, this::add),
            new ResourceWaits(history, this::add),
            new OtherVersions(history, this::add));
  }

  private void add(Incident incident) {
    if (incident.fault() || notes.merge(incident.kind(), 1, Integer::sum) <= MOST_NOTES) {
      incidents.add(incident);
    }
  }

  @Override
  public void frame(Frame frame) {
    history.frame(frame);
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.Mark) {
        marks.add(event.nanos());
      }
      player.see(event);
    }
    for (Detector detector : detectors) {
      detector.frame(frame);
    }
  }

  /** The times of the player's marks so far. */
  public List<Long> marks() {
    return marks;
  }

  /**
   * Crashes come first, then the player's own faults, then those near a mark, then faults, and then
   * the rest, each by time. To be called once.
   */
  public List<Finding> finish(Outcome outcome) {
    slowFrames.logIs(outcome.header());
    stop(outcome.lastFrameNanos());
    Crashes.of(outcome, history).forEach(this::add);
    if (outcome.crash() == null && !outcome.endsInRecordedCrash()) {
      stalls.logEnds(outcome.ending().nanos());
    }
    incidents.sort(Comparator.comparingLong(Incident::fromNanos));
    NavigableSet<Long> sortedMarks = new TreeSet<>(marks);
    Map<Group, List<Incident>> groups = new LinkedHashMap<>();
    for (Incident each : incidents) {
      groups
          .computeIfAbsent(
              new Group(
                  each.kind(),
                  BY_SUBJECT.contains(each.kind()) ? each.hints().subject() : "",
                  each.fault(),
                  markNear(each, sortedMarks),
                  player.suffered(each)),
              group -> new ArrayList<>())
          .add(each);
    }
    return groups.entrySet().stream()
        .map(
            group ->
                Finding.of(group.getValue(), group.getKey().markNanos(), group.getKey().ofPlayer()))
        .sorted(
            Comparator.comparing((Finding finding) -> finding.kind() != Kind.CLIENT_CRASH)
                .thenComparing(finding -> !(finding.ofPlayer() && finding.fault()))
                .thenComparing(finding -> finding.markNanos() == null)
                .thenComparing(finding -> !finding.fault())
                .thenComparing(finding -> !finding.ofPlayer()))
        .toList();
  }

  /** What the detectors could not see, once {@link #finish} has been called. */
  public Gaps gaps(Outcome outcome) {
    return new Gaps(memory.gaps(outcome.header()));
  }

  /** Each one on its own, by time, once {@link #finish} has been called. */
  public List<Incident> incidents() {
    return incidents;
  }

  /** Ends the incidents that are still going on. */
  void stop(long lastNanos) {
    detectors.forEach(detector -> detector.finish(lastNanos));
  }

  private static @Nullable Long markNear(Incident incident, NavigableSet<Long> marks) {
    Long mark = marks.ceiling(incident.fromNanos() - AFTER_MARK);
    return mark != null && incident.toNanos() >= mark - BEFORE_MARK ? mark : null;
  }
}
