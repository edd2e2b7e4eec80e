package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of one object so far, reduced so that a single delta can send it again. It keeps the
 * latest value of each attribute, and does not advance with time.
 */
final class HeldObject {
  /** Only their resources know when these end, and the older ones surely have. */
  private static final int MOST_TRANSIENT = 32;

  private final boolean virtual;
  private final Map<Integer, Attribute.OverlaySet> overlays = new LinkedHashMap<>();
  private final Map<Integer, Attribute.Custom> customs = new LinkedHashMap<>();

  private final Map<Integer, Attribute.Raw> others = new TreeMap<>();
  private int poseSequence = -1;
  private Attribute.@Nullable Move place;
  private @Nullable Attribute drawable;

  /** A trellis keeps the angle that its object had when it was built. */
  private Attribute.@Nullable Move builtAt;

  private @Nullable Attribute movement;
  private Motion motion = Motion.STILL;
  private @Nullable Attribute step;
  private int lastTransient;

  HeldObject(boolean virtual) {
    this.virtual = virtual;
  }

  void take(List<Attribute> attributes) {
    attributes.forEach(this::take);
  }

  private void take(Attribute attribute) {
    switch (attribute.kind()) {
      case MOVE -> place = (Attribute.Move) attribute;
      case DRAWABLE, COMPOSITE -> {
        if (!attribute.equals(drawable)) {
          builtAt = place;

          others.keySet().removeIf(RawAttributes::needsComposite);
          poseSequence = -1;
        }
        drawable = attribute;
      }
      case OVERLAY -> take((Attribute.OverlaySet) attribute);
      case OVERLAY_REMOVAL -> end(((Attribute.OverlayRemoval) attribute).overlay());
      case CUSTOM ->
          customs.put(((Attribute.Custom) attribute).resource(), (Attribute.Custom) attribute);
      case RAW -> take((Attribute.Raw) attribute);
      case WALK -> start(attribute, Motion.WALKING);
      case HOMING -> start(attribute, Motion.HOMING);
      case FOLLOW -> start(attribute, Motion.FOLLOWING);
      case WALK_STEP -> step = motion == Motion.WALKING ? attribute : null;
      case STOP -> {
        if (((Attribute.Stop) attribute).motion() == motion) {
          start(null, Motion.STILL);
        }
      }
    }
  }

  /** A pose that plays once is dropped, and a held one is kept. */
  private void take(Attribute.Raw other) {
    Pose pose = Pose.of(other);
    if (pose == null) {
      others.put(other.type(), other);
    } else if (pose.sequence() != poseSequence) {
      poseSequence = pose.sequence();
      if (pose.held() != null) {
        others.put(other.type(), new Pose(false, poseSequence, pose.held(), null, 0).attribute());
      }
    }
  }

  private void start(@Nullable Attribute next, Motion kind) {
    step = Objects.equals(next, movement) ? step : null;
    movement = next;
    motion = kind;
  }

  private void take(Attribute.OverlaySet set) {
    Attribute.OverlaySet known = overlays.get(set.overlay());
    if (known == null && !set.persistent()) {
      if (lastTransient != 0 && (set.overlay() << 1) - (lastTransient << 1) <= 0) {
        return;
      }
      lastTransient = set.overlay();
      List<Attribute.OverlaySet> passing =
          overlays.values().stream().filter(each -> !each.persistent()).toList();
      if (passing.size() >= MOST_TRANSIENT) {
        end(passing.get(0).overlay());
      }
    }
    if (known == null || !known.state().equals(set.state())) {
      overlays.put(set.overlay(), set);
    }
  }

  void end(int overlay) {
    overlays.remove(overlay);
  }

  /** A delta that replaces whatever the client has of it from before that frame. */
  Input.ObjectDelta whole(long id, int frame) {
    List<Attribute> all = new ArrayList<>();
    boolean turned = builtAt != null && place != null && builtAt.angle() != place.angle();
    Stream.of(turned ? builtAt : place, drawable, turned ? place : null, movement, step)
        .filter(Objects::nonNull)
        .forEach(all::add);
    all.addAll(others.values());
    all.addAll(customs.values());
    all.addAll(overlays.values());
    return new Input.ObjectDelta(id, frame, Math.max(frame, 0), virtual, true, all);
  }

  Attribute.@Nullable Move place() {
    return place;
  }

  @Nullable Attribute drawable() {
    return drawable;
  }
}
