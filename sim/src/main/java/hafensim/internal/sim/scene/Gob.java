package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Attribute;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object, from the delta that starts it to its removal. */
final class Gob {
  /** An attribute that has been received and not yet applied. */
  record Waiting(Attribute attribute, boolean old, long nanos) {}

  /** How much of it hangs on whether a resource that we lack updates in place. */
  enum Doubt {
    NONE,
    OVERLAYS,
    EVERYTHING
  }

  final long id;
  final int firstFrame;
  final boolean virtual;

  /** The oldest first; null while there are none, as there are for most. */
  @Nullable ArrayDeque<Waiting> waiting;

  Attribute.Move place = new Attribute.Move(0, 0, 0);
  @Nullable Drawable drawable;
  final List<Overlay> overlays = new ArrayList<>();
  int lastTransient;
  boolean sways;
  Doubt doubt = Doubt.NONE;

  /** It joins once. A virtual object that has left still takes its deltas, unseen. */
  boolean hasJoined;

  /** Its place among the objects that have joined and not left, or -1. */
  int index = -1;

  boolean inScene;

  /** Whether it is among those that the next frame has to visit. */
  boolean busy;

  Gob(long id, int firstFrame, boolean virtual) {
    this.id = id;
    this.firstFrame = firstFrame;
    this.virtual = virtual;
  }

  boolean present() {
    return index >= 0;
  }

  boolean spent() {
    return virtual && drawable == null && overlays.isEmpty();
  }

  double angle() {
    return place.angle() / 65536.0 * Math.PI * 2;
  }

  @Nullable Overlay overlay(int overlayId) {
    for (Overlay overlay : overlays) {
      if (overlay.id == overlayId) {
        return overlay;
      }
    }
    return null;
  }

  void enqueue(Waiting attribute) {
    if (waiting == null) {
      waiting = new ArrayDeque<>(4);
    }
    waiting.add(attribute);
  }

  @Nullable Waiting oldestWaiting() {
    return waiting == null ? null : waiting.peek();
  }

  void dequeue() {
    if (waiting != null && waiting.remove() != null && waiting.isEmpty()) {
      waiting = null;
    }
  }
}
