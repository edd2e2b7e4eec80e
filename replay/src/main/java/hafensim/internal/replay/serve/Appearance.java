package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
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
  private final Show show;
  private final @Nullable Integer marker;

  Appearance(Show show) {
    this.show = show;
    this.marker = show.supply().marker();
  }

  /**
   * @param raw what the recording had for this delta
   * @param object as it is after the delta, if it is there
   */
  WireDelta of(Input.ObjectDelta delta, List<Payload> raw, @Nullable HeldObject object) {
    List<Payload> attributes = new ArrayList<>();
    for (Attribute attribute : delta.attributes()) {
      Payload payload = of(attribute, raw);
      if (payload != null) {
        attributes.add(payload);
      }
    }
    // A client throws at a pose for anything but a composite.
    if (marker == null
        || (object != null
            && object.drawable() instanceof Attribute.Composite body
            && hasBody(body))) {
      raw.stream().filter(part -> part.type() != AllowList.FOLLOW_TYPE).forEach(attributes::add);
    }
    return WireDelta.of(delta, attributes);
  }

  private @Nullable Payload of(Attribute attribute, List<Payload> raw) {
    boolean lacking =
        attribute instanceof Attribute.OfResource user && show.supply().lacks(user.resource());
    return switch (attribute.kind()) {
      case MOVE, WALK, WALK_STEP, HOMING, STOP, OVERLAY_REMOVAL -> Payload.of(attribute);
      case DRAWABLE -> lacking ? null : Payload.of(attribute);
      case COMPOSITE ->
          Payload.of(
              marker == null || hasBody((Attribute.Composite) attribute)
                  ? attribute
                  : new Attribute.Drawable(marker, Bytes.EMPTY));
      case OVERLAY -> lacking ? null : Payload.of(visible((Attribute.OverlaySet) attribute));
      case CUSTOM -> {
        // Its code would choke on made-up bytes, and the real ones may be a player's name.
        var custom = (Attribute.Custom) attribute;
        boolean readable =
            custom.state() != null
                || show.outline().names(custom.resource(), Attribute.Custom.SWAY);
        yield readable && !lacking ? Payload.of(attribute) : null;
      }
      case RAW -> null;
      case FOLLOW -> follow((Attribute.Follow) attribute, raw);
    };
  }

  private boolean hasBody(Attribute.Composite composite) {
    return show.raw().hasPoses() && !show.supply().lacks(composite.resource());
  }

  private Attribute visible(Attribute.OverlaySet set) {
    return show.outline().names(set.resource(), Resource.PLUME)
        ? new Attribute.OverlaySet(
            set.overlay(), set.persistent(), set.resource(), PlumeState.visible(set.state()))
        : set;
  }

  /**
   * With the recording's bone, or else the marker's. With neither, the client draws the follower in
   * the right place, but waits for ever for the bone, and the target's deferred work with it.
   */
  private Payload follow(Attribute.Follow follow, List<Payload> raw) {
    for (Payload part : raw) {
      if (part.type() == AllowList.FOLLOW_TYPE && hasBone(part.bytes())) {
        return part;
      }
    }
    return marker == null
        ? Payload.of(follow)
        : new Payload(
            AllowList.FOLLOW_TYPE,
            new Packet().int32((int) follow.target()).uint16(marker).string(StandInArt.BONE));
  }

  /** A recording with no poses is a scripted one, whose bones are made up. */
  private boolean hasBone(Bytes follow) {
    return show.raw().hasPoses()
        && follow.length() > 5
        && show.supply().name(follow.unsigned(4) | follow.unsigned(5) << 8) != null;
  }
}
