package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a log's delta into one that a whole client can draw. Most attributes go as they are. */
final class Appearance {
  private final ServedSession served;
  private final @Nullable Integer marker;

  /** Speech and names are left out where a recording's chat is. */
  private final boolean hasWidgets;

  Appearance(ServedSession served) {
    this.served = served;
    this.marker = served.resources().marker();
    this.hasWidgets =
        !served.outline().hasRecordedMessages || served.widgets().base == ShownWidgets.Base.OWN;
  }

  /** Takes the object as it is after the delta, if it is there. */
  WireDelta of(Input.ObjectDelta delta, @Nullable HeldObject object) {
    List<Payload> attributes = new ArrayList<>();
    Attribute.Composite body =
        object != null && object.drawable() instanceof Attribute.Composite held ? held : null;
    for (Attribute attribute : delta.attributes()) {
      Payload payload = of(attribute, body);
      if (payload != null) {
        attributes.add(payload);
      }
      if (payload != null
          && marker != null
          && attribute instanceof Attribute.Composite set
          && !hasModels(set)) {
        attributes.add(Payload.of(RawAttributes.wearing(marker)));
      }
    }

    return WireDelta.of(delta, attributes);
  }

  private @Nullable Payload of(Attribute attribute, Attribute.@Nullable Composite body) {
    boolean lacking =
        attribute instanceof Attribute.OfResource user && served.resources().lacks(user.resource());
    return switch (attribute.kind()) {
      case MOVE, WALK, WALK_STEP, HOMING, STOP, OVERLAY_REMOVAL -> Payload.of(attribute);
      case DRAWABLE, COMPOSITE -> lacking ? null : Payload.of(attribute);

      case OVERLAY -> lacking ? null : Payload.of(visible((Attribute.OverlaySet) attribute));
      case CUSTOM -> {
        // Its code would choke on made-up bytes, and the real ones may be a player's name.
        var custom = (Attribute.Custom) attribute;
        boolean readable =
            (custom.state() != null && hasWidgets)
                || served.outline().names(custom.resource(), Attribute.Custom.SWAY);
        yield readable && !lacking ? Payload.of(attribute) : null;
      }
      case RAW -> fits((Attribute.Raw) attribute, body) ? Payload.of(attribute) : null;
      case FOLLOW -> follow((Attribute.Follow) attribute);
    };
  }

  /** One with none is unseen, so it wears the marker. */
  private boolean hasModels(Attribute.Composite body) {
    return served.outline().hasModels && hasSkeleton(body);
  }

  private boolean hasSkeleton(Attribute.Composite body) {
    return !served.resources().lacks(body.resource())
        && !served.resources().isStandIn(body.resource());
  }

  /** A client throws at a real pose on a stand-in, which lacks the bones that it moves. */
  private boolean fits(Attribute.Raw raw, Attribute.@Nullable Composite body) {
    ServedResources resources = served.resources();
    if (raw.type() == RawAttributes.SPEECH && !hasWidgets) {
      return false;
    }
    if (body != null && RawAttributes.needsComposite(raw.type()) && !hasSkeleton(body)) {
      return resources.isStandIn(body.resource())
          && raw.resources().stream().allMatch(resources::isStandIn);
    }
    return raw.resources().stream().noneMatch(resources::lacks);
  }

  private Attribute visible(Attribute.OverlaySet set) {
    return served.outline().names(set.resource(), Resource.PLUME)
        ? new Attribute.OverlaySet(
            set.overlay(), set.persistent(), set.resource(), PlumeState.visible(set.state()))
        : set;
  }

  /**
   * With the recording's bone, or else the marker's. With neither, the client draws the follower in
   * the right place, but waits for ever for the bone, and the target's deferred work with it.
   */
  private Payload follow(Attribute.Follow follow) {
    if (hasBone(follow.bone())) {
      return Payload.of(follow);
    }
    return marker == null
        ? Payload.of(new Attribute.Follow(follow.target()))
        : new Payload(
            AllowList.FOLLOW_TYPE,
            new Packet().int32((int) follow.target()).uint16(marker).string(StandInArt.BONE));
  }

  /** A recording with no models is a scripted one, whose bones are made up. */
  private boolean hasBone(Bytes bone) {
    return served.outline().hasModels
        && bone.length() > 1
        && served.resources().name(bone.unsigned(0) | bone.unsigned(1) << 8) != null;
  }
}
