package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.analysis.explain.Incident;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Ranks the objects on the map by how likely a reader is to look for them. */
final class MapFocus {
  /** The first is the last to be thinned. */
  enum Rank {
    OF_A_FAULT,
    OF_A_NOTE,
    NEAR_A_MOMENT,
    OF_THE_PLAYER,
    OTHER
  }

  private final NavigableSet<Long> moments;
  private final Map<Long, NavigableSet<Long>> faults = new HashMap<>();
  private final Map<Long, NavigableSet<Long>> notes = new HashMap<>();

  MapFocus(NavigableSet<Long> moments, Stream<Incident> incidents) {
    this.moments = moments;
    incidents.forEach(
        incident -> {
          Incident.About about = incident.about();
          if (about != null) {
            Collections.addAll(
                (incident.fault() ? faults : notes)
                    .computeIfAbsent(about.gob(), gob -> new TreeSet<>()),
                incident.fromNanos(),
                incident.toNanos());
          }
        });
  }

  /** Of one object over a span. */
  Rank of(Trail trail, long fromNanos, long toNanos) {
    NavigableSet<Long> none = Collections.emptyNavigableSet();
    if (near(faults.getOrDefault(trail.gob, none), fromNanos, toNanos)) {
      return Rank.OF_A_FAULT;
    } else if (near(notes.getOrDefault(trail.gob, none), fromNanos, toNanos)) {
      return Rank.OF_A_NOTE;
    } else if (near(moments, fromNanos, toNanos)) {
      return Rank.NEAR_A_MOMENT;
    }
    return trail.player ? Rank.OF_THE_PLAYER : Rank.OTHER;
  }

  private static boolean near(NavigableSet<Long> times, long fromNanos, long toNanos) {
    Long next = times.ceiling(fromNanos - Series.NEAR_NANOS);
    return next != null && next - Series.NEAR_NANOS <= toNanos;
  }
}
