package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One object, from the delta that starts it to its removal. */
final class Gob {
  /** A delta that has attributes yet to be applied. */
  static final class Waiting {
    final Input.ObjectDelta delta;
    final long nanos;
    private int applied;
    private @Nullable Waiting next;

    Waiting(Input.ObjectDelta delta, long nanos) {
      this.delta = delta;
      this.nanos = nanos;
    }

    Attribute attribute() {
      return delta.attributes().get(applied);
    }
  }

  private static final Attribute.Move NOWHERE = new Attribute.Move(0, 0, 0);

  /** How much of it hangs on whether a resource that we lack updates in place. */
  enum Doubt {
    NONE,
    OVERLAYS,
    EVERYTHING
  }

  final long id;
  final int firstFrame;
  final boolean virtual;

  /** The ends of the queue of deltas; null while it is empty, as it is for most. */
  private @Nullable Waiting oldest;

  private @Nullable Waiting newest;

  Attribute.Move place = NOWHERE;
  @Nullable Movement movement;
  boolean amongMovers;
  @Nullable Drawable drawable;
  final List<Overlay> overlays = new ArrayList<>();
  int lastTransient;

  // These spare a search of the overlays, of which a player's object gathers thousands.
  int highestOverlay = Integer.MIN_VALUE;
  boolean hasHadPlume;

  boolean sways;

  /** It has been built from a resource that we lack, and that may be a tree. */
  boolean mayBeTree;

  /** A sprite of the live client's own keeps it from being spent. */
  boolean kept;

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

  Motion motion() {
    return movement == null ? Motion.STILL : movement.motion();
  }

  boolean spent() {
    return virtual && drawable == null && overlays.isEmpty() && !kept;
  }

  /** A tree's sprite makes it sway for good, whatever it is drawn as later. */
  void builtSprite(Resource resource) {
    ResourceFacts.Trait tree = resource.sways();
    sways |= tree == ResourceFacts.Trait.YES;
    mayBeTree |= tree == ResourceFacts.Trait.UNKNOWN;
  }

  boolean swayInDoubt() {
    return mayBeTree && !sways;
  }

  double angle() {
    return place.angle() / 65536.0 * Math.PI * 2;
  }

  @Nullable Overlay overlay(int overlayId) {
    if (overlayId > highestOverlay) {
      return null;
    }
    for (Overlay overlay : overlays) {
      if (overlay.id == overlayId) {
        return overlay;
      }
    }
    return null;
  }

  void enqueue(Input.ObjectDelta delta, long nanos) {
    if (delta.attributes().isEmpty()) {
      return;
    }
    Waiting waiting = new Waiting(delta, nanos);
    if (newest == null) {
      oldest = waiting;
    } else {
      newest.next = waiting;
    }
    newest = waiting;
  }

  @Nullable Waiting oldestWaiting() {
    return oldest;
  }

  /** Its attributes that have yet to be applied, the oldest first. */
  List<Attribute> waiting() {
    List<Attribute> all = new ArrayList<>();
    for (Waiting each = oldest; each != null; each = each.next) {
      all.addAll(each.delta.attributes().subList(each.applied, each.delta.attributes().size()));
    }
    return all;
  }

  /** The oldest waiting attribute has been applied. */
  void dequeue() {
    if (oldest != null && ++oldest.applied == oldest.delta.attributes().size()) {
      oldest = oldest.next;
      newest = oldest == null ? null : newest;
    }
  }
}
