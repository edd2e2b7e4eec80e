package hafensim.internal.sim.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds objects by id. Under a recorded order, a removed object can outlast its successor's start.
 */
final class GobFinder {
  private final IdTable ids;

  /** Those whose removal has been received and not carried out. */
  private final Map<Long, List<Gob>> doomed = new HashMap<>();

  GobFinder(IdTable ids) {
    this.ids = ids;
  }

  void doom(Gob gob) {
    doomed.computeIfAbsent(gob.id, id -> new ArrayList<>(1)).add(gob);
  }

  /** Gives whether its removal was still to be carried out. */
  boolean forget(Gob gob) {
    List<Gob> removed = doomed.get(gob.id);
    boolean found = removed != null && removed.remove(gob);
    doomed.remove(gob.id, List.of());
    return found;
  }

  /** Null if it has been removed. */
  @Nullable Gob newest(long id) {
    return ids.gob(ids.slot(id));
  }

  /** The oldest first. */
  List<Gob> all(long id) {
    List<Gob> gobs = new ArrayList<>(doomed.getOrDefault(id, List.of()));
    Optional.ofNullable(newest(id)).ifPresent(gobs::add);
    return gobs;
  }

  @Nullable Gob startedIn(long id, int firstFrame) {
    Gob newest = newest(id);
    return newest != null && newest.firstFrame == firstFrame
        ? newest
        : all(id).stream().filter(gob -> gob.firstFrame == firstFrame).findFirst().orElse(null);
  }

  /** The client finds none while a removed object and its successor have both joined. */
  @Nullable Gob joined(long id) {
    if (doomed.isEmpty()) {
      Gob newest = newest(id);
      return newest != null && newest.present() ? newest : null;
    }
    List<Gob> present = all(id).stream().filter(Gob::present).toList();
    return present.size() == 1 ? present.get(0) : null;
  }
}
