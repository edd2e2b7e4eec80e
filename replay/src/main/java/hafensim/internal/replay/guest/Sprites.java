package hafensim.internal.replay.guest;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.WeakHashMap;

/**
 * What has been seen of the client's sprites, whoever's code they are, and which the log says have
 * finished.
 */
final class Sprites {
  /** One part that a plant has laid out. */
  record Part(float x, float y, float angle, Object node) {}

  private final Ordering ordering;
  private final Set<Object> finished = weakSet();
  private final Set<Object> ending = weakSet();
  private final Set<Object> swaying = weakSet();
  private final Map<Object, List<Part>> parts = new WeakHashMap<>();

  /** The resources whose overlays took new bytes in place by a guess of ours. */
  final SortedSet<String> guessed = new TreeSet<>();

  long overlaysAdded;

  Sprites(Ordering ordering) {
    this.ordering = ordering;
  }

  private static Set<Object> weakSet() {
    return Collections.newSetFromMap(new WeakHashMap<>());
  }

  /** A fork may decline to add one. */
  void overlayAdded(Object overlay) {
    if (GobParts.isServers(overlay)
        && Peek.items(Peek.get(overlay, "gob"), "ols").contains(overlay)) {
      overlaysAdded++;
    }
  }

  /** Under an assumed order a plume ends by its puffs, whatever the live one did. */
  void finish(Object gob, int id) {
    for (Object overlay : Peek.items(gob, "ols")) {
      if (Peek.number(overlay, "id").intValue() == id
          && (ordering == Ordering.RECORDED || !isPlume(overlay))) {
        finished.add(overlay);
      }
    }
  }

  /**
   * Under a recorded order only the log ends a sprite, since the live one drew other random
   * numbers.
   */
  boolean done(Object overlay, boolean saysSo) {
    return finished.contains(overlay)
        || (saysSo && (ordering == Ordering.ASSUMED || !GobParts.isServers(overlay)));
  }

  static String resourceOf(Object overlay) {
    return (String) Peek.get(Peek.get(Peek.get(overlay, "spr"), "res"), "name");
  }

  static boolean isPlume(Object overlay) {
    return GobParts.isServers(overlay) && resourceOf(overlay).equals(Resource.PLUME);
  }

  void ending(Object sprite) {
    ending.add(sprite);
  }

  boolean isEnding(Object sprite) {
    return ending.contains(sprite);
  }

  /** It has been sent a sway, and the client has no class for one. */
  void sway(Object gob) {
    swaying.add(gob);
  }

  boolean sways(Object gob) {
    return swaying.contains(gob);
  }

  void partAdded(Object sprite, Part part) {
    parts.computeIfAbsent(sprite, key -> new ArrayList<>()).add(part);
  }

  List<Part> parts(Object sprite) {
    return parts.getOrDefault(sprite, List.of());
  }
}
