package hafensim.internal.recorder.agent;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Tells when the G1 collector has collected the old generation, which Java 17 does not report. It
 * releases an object that has become old, and waits until the collector clears it.
 */
final class OldObjects {
  /** An object is old after this many collections at most. */
  private static final int OLD_AGE = 16;

  /** The weak reference has to be old too, since a young one keeps its object alive. */
  private record Held(Object strongly, WeakReference<Object> weakly) {}

  private final Deque<Held> ageing = new ArrayDeque<>();
  private @Nullable WeakReference<Object> released;

  /**
   * To be called once after each collection. True if they have been gone through since the last
   * true.
   */
  boolean wereVisited() {
    // Asking with get() would keep it alive.
    boolean visited = released != null && released.refersTo(null);
    if (visited) {
      released = null;
    }
    if (released == null && ageing.size() == OLD_AGE) {
      released = ageing.remove().weakly();
    }
    if (ageing.size() < OLD_AGE) {
      Object object = new Object();
      ageing.add(new Held(object, new WeakReference<>(object)));
    }
    return visited;
  }
}
