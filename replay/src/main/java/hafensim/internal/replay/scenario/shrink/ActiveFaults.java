package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.analysis.explain.Diagnosis;
import hafensim.internal.replay.analysis.explain.Incident;
import hafensim.internal.replay.analysis.explain.Kind;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.check.Failure;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Topic;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the faults that are in progress when a check fails, and that no field distinguishes from a
 * harmless cause. An overlay that outlives its removal looks like one that was never removed, and a
 * burst of clock updates looks like a fast server.
 */
final class ActiveFaults implements Listener {
  private static final Map<Kind, Topic> TOPICS =
      Map.of(
          Kind.PLUME_LEAK,
          Topic.OBJECTS,
          Kind.STALE_DELTA,
          Topic.OBJECTS,
          Kind.MOVE_FREEZE,
          Topic.OBJECTS,
          Kind.MOVE_SNAP,
          Topic.OBJECTS,
          Kind.GHOST_OBJECT,
          Topic.OBJECTS,
          Kind.MESSAGE_BURST,
          Topic.CLOCK);

  private final Diagnosis diagnosis = new Diagnosis();
  private static final long FREEZE_ENDS_NANOS = 60 * Times.SECOND;

  private long failedNanos;
  private long lastNanos;
  private long beforeLastNanos;

  private ActiveFaults() {}

  /** As the model finds them. */
  static Set<Kind> of(Source source, Failure failure) {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    List<Topic> read =
        failure.check().expressions().stream().flatMap(each -> each.topics().stream()).toList();
    if (!Collections.disjoint(read, TOPICS.values())) {
      ActiveFaults causes = new ActiveFaults();
      // A walker may have only just stopped when the check fails.
      long until = failure.nanos() + (read.contains(Topic.MOVEMENT) ? FREEZE_ENDS_NANOS : 0);
      causes.failedNanos = failure.nanos();
      causes.diagnosis.finish(source.edited(Removals::noInterface).onModel().replay(until, causes));
      for (Incident incident : causes.diagnosis.incidents()) {
        if (incident.fault()
            && read.stream().anyMatch(topic -> topic == TOPICS.get(incident.kind()))
            && incident.toNanos() > causes.beforeLastNanos
            && incident.fromNanos() <= causes.failedNanos) {
          kinds.add(incident.kind());
        }
      }
    }
    return kinds;
  }

  @Override
  public void frame(Frame frame) {
    diagnosis.frame(frame);
    if (frame.nanos() <= failedNanos) {
      beforeLastNanos = lastNanos;
      lastNanos = frame.nanos();
    }
  }
}
