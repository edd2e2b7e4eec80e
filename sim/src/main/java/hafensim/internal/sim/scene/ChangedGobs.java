package hafensim.internal.sim.scene;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the ids of the objects that were worked on, so that a reader can pass over the rest. */
final class ChangedGobs {
  /** Null until somebody asks, so that other replays pay nothing. */
  private @Nullable Set<Long> ids;

  void note(Gob gob) {
    if (ids != null) {
      ids.add(gob.id);
    }
  }

  /** Those noted since the last call; in the first, all that are present. */
  Set<Long> take(List<Gob> present) {
    Set<Long> taken = ids != null ? ids : present.stream().map(gob -> gob.id).collect(toSet());
    ids = new HashSet<>();
    return taken;
  }
}
