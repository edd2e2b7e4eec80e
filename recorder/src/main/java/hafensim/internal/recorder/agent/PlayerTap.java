package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Input;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Asks a session's map view which object is the player's, so that no widget's message is read. */
final class PlayerTap {
  /** Held weakly, since it holds the session. */
  private record View(WeakReference<Object> view, Peek.Handle id) {}

  private volatile @Nullable View newest;

  void follow(Object view) {
    if (Peek.has(view, "plgob")) {
      newest = new View(new WeakReference<>(view), new Peek.Handle(view, "plgob"));
    }
  }

  long read() {
    View known = newest;
    Object view = known == null ? null : known.view().get();
    return known != null && view != null && known.id().in(view) instanceof Long id
        ? Math.max(id, Input.Player.NONE)
        : Input.Player.NONE;
  }
}
