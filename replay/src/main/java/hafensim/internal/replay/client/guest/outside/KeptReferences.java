package hafensim.internal.replay.client.guest.outside;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Weak and soft references that are never cleared. A client's cache would otherwise make its
 * entries again whenever the collector happened to run.
 */
public final class KeptReferences {
  private KeptReferences() {}

  /** One with a queue is left weak, since its owner waits to be told that it has gone. */
  public static class Weak<T> extends WeakReference<T> {
    @SuppressWarnings({"unused", "FieldCanBeLocal"}) // It only keeps the object alive.
    private @Nullable T kept;

    public Weak(T object) {
      super(object);
      kept = object;
    }

    public Weak(T object, ReferenceQueue<? super T> queue) {
      super(object, queue);
    }
  }

  /** A soft reference is for what is wanted again, so it is always kept. */
  public static class Soft<T> extends SoftReference<T> {
    @SuppressWarnings({"unused", "FieldCanBeLocal"}) // It only keeps the object alive.
    private final T kept;

    public Soft(T object) {
      super(object);
      kept = object;
    }

    public Soft(T object, ReferenceQueue<? super T> queue) {
      super(object, queue);
      kept = object;
    }
  }
}
