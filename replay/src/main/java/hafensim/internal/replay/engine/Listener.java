package hafensim.internal.replay.engine;

import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Receives each frame of a replay, in order. */
public interface Listener {
  void frame(Frame frame);

  /**
   * The fields that it will read of a frame, so that a real client need not wait there. Null if it
   * cannot say, or may read a table. It is asked before it is shown the frames that come earlier,
   * and must not read this one.
   */
  default @Nullable List<Field> willRead(Frame coming) {
    return null;
  }

  /** The topics that it reads at all. */
  default Set<Topic> topics() {
    return Set.of(Topic.values());
  }
}
