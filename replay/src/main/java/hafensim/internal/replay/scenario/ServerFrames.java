package hafensim.internal.replay.scenario;

import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.Map;

/** Numbers the deltas that are written with no frame, so that each is newer than all before it. */
final class ServerFrames {
  private final Map<Long, Integer> newest = new HashMap<>();

  /** The frame that started each object that has not been removed. */
  private final Map<Long, Integer> first = new HashMap<>();

  void see(Input input) {
    if (input instanceof Input.ObjectDelta delta && delta.frame() >= next(delta.id())) {
      if (delta.initFrame() >= next(delta.id())) {
        first.remove(delta.id());
      }
      first.putIfAbsent(delta.id(), delta.frame());
      newest.put(delta.id(), delta.frame());
    } else if (input instanceof Input.ObjectRemoval removal
        && removal.frame() >= next(removal.id())) {
      first.remove(removal.id());
    }
  }

  int next(long id) {
    return newest.getOrDefault(id, 0) + 1;
  }

  int first(long id) {
    return first.getOrDefault(id, 0);
  }
}
