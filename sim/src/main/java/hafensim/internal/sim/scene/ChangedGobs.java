package hafensim.internal.sim.scene;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

  /** Looks for them only if somebody will ask. */
  void noteAll(Supplier<Stream<Gob>> gobs) {
    if (ids != null) {
      gobs.get().forEach(this::note);
    }
  }

  /** Those noted since the last call; in the first, all that there are. */
  Set<Long> take(Supplier<Stream<Gob>> all) {
    Set<Long> taken = ids != null ? ids : all.get().map(gob -> gob.id).collect(toSet());
    ids = new HashSet<>();
    return taken;
  }
}
