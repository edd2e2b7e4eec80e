package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the deltas that are written with no frame, and the poses that are written with no
 * sequence. Each gets a number that makes it newer than all earlier ones.
 */
final class ServerFrames {
  private final Map<Long, Integer> newest = new HashMap<>();

  /** The frame that started each object that has not been removed. */
  private final Map<Long, Integer> first = new HashMap<>();

  private final Map<Long, Integer> nextPoses = new HashMap<>();

  void see(Input input) {
    if (input instanceof Input.ObjectDelta delta && delta.frame() >= next(delta.id())) {
      if (delta.initFrame() >= next(delta.id())) {
        first.remove(delta.id());
      }
      first.putIfAbsent(delta.id(), delta.frame());
      newest.put(delta.id(), delta.frame());
      if (!delta.routine()) {
        nextPoses.put(delta.id(), nextPose(delta.id(), delta.attributes()));
      }
    } else if (input instanceof Input.ObjectRemoval removal
        && removal.frame() >= next(removal.id())) {
      first.remove(removal.id());
    }
  }

  int next(long id) {
    return newest.getOrDefault(id, 0) + 1;
  }

  /** Takes the attributes that come before that pose in its own delta. */
  int nextPose(long id, List<Attribute> before) {
    int next = nextPoses.getOrDefault(id, 1);
    for (Attribute attribute : before) {
      Pose pose = attribute instanceof Attribute.Raw raw ? Pose.of(raw) : null;
      next = pose == null ? next : (pose.sequence() + 1) & 0xff;
    }
    return next;
  }

  int first(long id) {
    return first.getOrDefault(id, 0);
  }
}
