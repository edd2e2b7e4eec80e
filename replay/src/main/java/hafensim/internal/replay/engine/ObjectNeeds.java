package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the other objects that a replay of some chosen objects needs, such as those that they
 * follow.
 */
final class ObjectNeeds {
  private ObjectNeeds() {}

  /** With the player's ids in place of its name, and with all that they home on or follow. */
  static Only of(Only chosen, Log log) {
    Map<Long, Set<Long>> needs = new HashMap<>();
    for (Event event = log.next(); event != null; event = log.next()) {
      if (event.input() instanceof Input.Player player && player.gob() != Only.PLAYER) {
        needs.computeIfAbsent(Only.PLAYER, id -> new HashSet<>()).add(player.gob());
      } else if (event.input() instanceof Input.ObjectDelta delta && !delta.routine()) {
        for (Attribute attribute : delta.attributes()) {
          if (attribute instanceof Attribute.OfTarget other) {
            needs.computeIfAbsent(delta.id(), id -> new HashSet<>()).add(other.target());
          }
        }
      }
    }
    if (chosen.gobs().contains(Only.PLAYER) && !needs.containsKey(Only.PLAYER)) {
      throw new BadInput(
          "`only` asks for the player, and the session never says which object that is; name it by"
              + " its id, as in gob:7");
    }
    Set<Long> kept = new TreeSet<>(chosen.gobs());
    for (Queue<Long> open = new ArrayDeque<>(kept); !open.isEmpty(); ) {
      needs.getOrDefault(open.remove(), Set.of()).stream().filter(kept::add).forEach(open::add);
    }
    kept.remove(Only.PLAYER);
    return new Only(chosen.topics(), kept);
  }
}
