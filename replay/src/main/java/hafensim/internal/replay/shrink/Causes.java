package hafensim.internal.replay.shrink;

import hafensim.internal.replay.check.Failure;
import hafensim.internal.replay.explain.Diagnosis;
import hafensim.internal.replay.explain.Incident;
import hafensim.internal.replay.explain.Kind;
import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.Listener;
import hafensim.internal.replay.run.Source;
import hafensim.internal.sim.view.Topic;
import java.util.EnumSet;
import java.util.Set;

/**
 * The faults of objects that are under way when a check of objects fails. An overlay that outlives
 * its removal looks like one that was never removed, so the check alone would let the removal be
 * shrunk away.
 */
final class Causes implements Listener {
  private static final Set<Kind> KINDS = EnumSet.of(Kind.PLUME_LEAK, Kind.STALE_DELTA);

  private final Diagnosis diagnosis = new Diagnosis();
  private long lastNanos;
  private long beforeLastNanos;

  private Causes() {}

  /** As the model finds them. */
  static Set<Kind> of(Source source, Failure failure) {
    Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    if (failure.check().expressions().stream()
        .anyMatch(each -> each.topics().contains(Topic.OBJECTS))) {
      Causes causes = new Causes();
      causes.diagnosis.finish(source.through(null).replay(failure.nanos(), causes));
      for (Incident incident : causes.diagnosis.incidents()) {
        if (incident.fault()
            && KINDS.contains(incident.kind())
            && incident.toNanos() > causes.beforeLastNanos) {
          kinds.add(incident.kind());
        }
      }
    }
    return kinds;
  }

  @Override
  public void frame(Frame frame) {
    diagnosis.frame(frame);
    beforeLastNanos = lastNanos;
    lastNanos = frame.nanos();
  }
}
