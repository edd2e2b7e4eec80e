package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Times;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Replays a session with suspects removed, up to a limited number of times. */
final class Trials {
  static final int MOST_REPLAYS = 32;

  /** Those that go through a real client, or past {@link #SHORT_NANOS}. */
  static final int MOST_SLOW_REPLAYS = 6;

  private static final long SHORT_NANOS = 300 * Times.SECOND;

  /** An incident that has only moved by this much is still there. */
  private static final long NEAR_NANOS = Times.SECOND;

  enum Result {
    GONE,
    STAYS,
    /** The replay was not run, or did not get as far as the incident. */
    UNKNOWN
  }

  /** What one replay found, up to a time. */
  private record Trial(long reachedNanos, List<Incident> found, Set<CauseHints.Effect> shown) {}

  private final Source source;
  private final List<CauseHints.Effect> effects;
  private final Map<List<Removal>, Trial> done = new HashMap<>();
  private int replays;
  private int slowReplays;

  /** Takes all the incidents that it will be asked about. */
  Trials(Source source, List<Incident> incidents) {
    this.source = source;
    this.effects =
        incidents.stream().map(each -> each.hints().effect()).filter(Objects::nonNull).toList();
  }

  boolean slow(Incident incident) {
    return source.client() != null || late(incident);
  }

  static boolean late(Incident incident) {
    return incident.toNanos() > SHORT_NANOS;
  }

  Result without(List<Removal> removals, Incident incident) {
    if (source.files().stream().anyMatch(Inputs::isPipe)) {
      return Result.UNKNOWN;
    }
    if (removals.stream().noneMatch(Removal::changesLoading) || !followsRecordedSteps()) {
      return result(removals, incident);
    }
    // A what-if can lose the incident by itself, and that would prove nothing of these.
    List<Removal> whatIf = List.of(new SceneRemovals.Waiting());
    return result(whatIf, incident) == Result.STAYS
        ? result(Stream.concat(whatIf.stream(), removals.stream()).toList(), incident)
        : Result.UNKNOWN;
  }

  private boolean followsRecordedSteps() {
    try (Log log = source.open()) {
      return source.conditions().orderingFor(log.header()) == Ordering.RECORDED;
    }
  }

  private Result result(List<Removal> removals, Incident incident) {
    Trial trial = done.get(removals);
    if (trial == null || trial.reachedNanos() < incident.toNanos()) {
      if (replays == MOST_REPLAYS || (slow(incident) && slowReplays == MOST_SLOW_REPLAYS)) {
        return Result.UNKNOWN;
      }
      replays++;
      slowReplays += slow(incident) ? 1 : 0;
      trial = replay(removals, incident.toNanos() + NEAR_NANOS);
      done.put(removals, trial);
    }
    if (trial.shown().contains(incident.hints().effect())
        || trial.found().stream().anyMatch(other -> same(incident, other))) {
      return Result.STAYS;
    }
    return trial.reachedNanos() < incident.toNanos() ? Result.UNKNOWN : Result.GONE;
  }

  /** A fault that has shrunk to a note is gone. */
  private static boolean same(Incident incident, Incident other) {
    return other.kind() == incident.kind()
        && other.hints().subject().equals(incident.hints().subject())
        && (other.fault() || !incident.fault())
        && other.fromNanos() <= incident.toNanos() + NEAR_NANOS
        && other.toNanos() >= incident.fromNanos() - NEAR_NANOS;
  }

  private Trial replay(List<Removal> removals, long untilNanos) {
    Source changed = source;
    for (Removal removal : removals) {
      changed = removal.from(changed);
    }
    Diagnosis diagnosis = new Diagnosis();
    Set<CauseHints.Effect> shown = new HashSet<>();
    long last = -1;
    try (Log log = changed.open();
        Replay replay = changed.start(log)) {
      Frame frame;
      while (last < untilNanos && (frame = replay.next()) != null) {
        diagnosis.frame(frame);
        for (CauseHints.Effect effect : effects) {
          if (last < effect.nanos()
              && effect.nanos() <= frame.nanos()
              && effect.shows().test(frame)) {
            shown.add(effect);
          }
        }
        last = frame.nanos();
      }
    } catch (BadInput refused) {
      // The session itself was replayed, so it is our change that a limit or the client refuses.
      return new Trial(-1, List.of(), Set.of());
    }
    diagnosis.stop(last);
    return new Trial(last, diagnosis.incidents(), shown);
  }
}
