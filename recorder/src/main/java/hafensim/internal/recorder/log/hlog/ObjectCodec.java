package hafensim.internal.recorder.log.hlog;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.proto.Proto.Attribute.Kind;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object delta, to and from Protobuf. */
final class ObjectCodec {
  private ObjectCodec() {}

  static Proto.ObjectDelta encode(Input.ObjectDelta delta) {
    Proto.ObjectDelta.Builder out =
        Proto.ObjectDelta.newBuilder()
            .setId(delta.id())
            .setFrame(delta.frame())
            .setVirtual(delta.virtual())
            .setOld(delta.old());
    if (delta.initFrame() != 0) {
      out.setInitFrame(delta.initFrame() - delta.frame());
    }
    for (Attribute attribute : delta.attributes()) {
      out.addAttributes(encode(attribute));
    }
    return out.build();
  }

  private static Proto.Attribute.Builder encode(Attribute attribute) {
    Proto.Attribute.Builder out = Proto.Attribute.newBuilder();
    if (attribute instanceof Attribute.OfResource user) {
      out.setResource(user.resource());
    }
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        yield out.setKind(Kind.MOVE).setX(move.x()).setY(move.y()).setAngle(move.angle());
      }
      case DRAWABLE -> {
        Bytes state = ((Attribute.Drawable) attribute).state();
        yield withState(out.setKind(Kind.DRAWABLE), state.length() == 0 ? null : state);
      }
      case COMPOSITE -> out.setKind(Kind.COMPOSITE);
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        yield out.setKind(Kind.WALK)
            .setX(walk.x())
            .setY(walk.y())
            .setVx(walk.vx())
            .setVy(walk.vy());
      }
      case WALK_STEP -> {
        var step = (Attribute.WalkStep) attribute;
        yield out.setKind(Kind.STEP).setTime(step.time()).setEnd(step.end());
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        yield out.setKind(Kind.HOMING)
            .setTarget((int) homing.target())
            .setX(homing.x())
            .setY(homing.y())
            .setSpeed(homing.speed());
      }
      case FOLLOW -> {
        var follow = (Attribute.Follow) attribute;
        yield withState(
            out.setKind(Kind.FOLLOW).setTarget((int) follow.target()),
            follow.bone().length() == 0 ? null : follow.bone());
      }
      case STOP ->
          out.setKind(Kind.STOP)
              .setStopped(Codes.MOTIONS.code(((Attribute.Stop) attribute).motion()));
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        out.setKind(Kind.OVERLAY).setOverlay(set.overlay()).setPersistent(set.persistent());
        yield withState(out, set.state());
      }
      case OVERLAY_REMOVAL -> {
        var removal = (Attribute.OverlayRemoval) attribute;
        yield out.setKind(Kind.OVERLAY)
            .setOverlay(removal.overlay())
            .setPersistent(removal.persistent());
      }
      case CUSTOM ->
          withState(out.setKind(Kind.RESOURCE_ATTRIBUTE), ((Attribute.Custom) attribute).state());
      case RAW -> {
        var raw = (Attribute.Raw) attribute;
        yield withState(out.setKind(Kind.RAW).setType(raw.type()), raw.bytes());
      }
    };
  }

  private static Proto.Attribute.Builder withState(
      Proto.Attribute.Builder out, @Nullable Bytes state) {
    return state == null ? out : out.setState(ByteString.copyFrom(state.toArray()));
  }

  static Input.ObjectDelta decode(Proto.ObjectDelta delta) throws Malformed {
    Attribute[] attributes = new Attribute[delta.getAttributesCount()];
    for (int i = 0; i < attributes.length; i++) {
      attributes[i] = decode(delta.getAttributes(i));
    }
    int initFrame = delta.hasInitFrame() ? delta.getFrame() + delta.getInitFrame() : 0;
    return new Input.ObjectDelta(
        delta.getId(),
        delta.getFrame(),
        initFrame,
        delta.getVirtual(),
        delta.getOld(),
        List.of(attributes));
  }

  private static Attribute decode(Proto.Attribute in) throws Malformed {
    Bytes state = Bytes.wrap(in.getState().toByteArray());
    return switch (in.getKind()) {
      case MOVE -> new Attribute.Move(in.getX(), in.getY(), in.getAngle());
      case DRAWABLE -> new Attribute.Drawable(in.getResource(), state);
      case COMPOSITE -> new Attribute.Composite(in.getResource());
      case OVERLAY ->
          in.hasResource()
              ? new Attribute.OverlaySet(
                  in.getOverlay(), in.getPersistent(), in.getResource(), state)
              : new Attribute.OverlayRemoval(in.getOverlay(), in.getPersistent());
      case RESOURCE_ATTRIBUTE ->
          new Attribute.Custom(in.getResource(), in.hasState() ? state : null);
      case WALK -> new Attribute.Walk(in.getX(), in.getY(), in.getVx(), in.getVy());
      case STEP -> step(in.getTime(), in.getEnd());
      case HOMING ->
          new Attribute.Homing(
              Integer.toUnsignedLong(in.getTarget()), in.getX(), in.getY(), in.getSpeed());
      case FOLLOW -> new Attribute.Follow(Integer.toUnsignedLong(in.getTarget()), state);
      case STOP -> new Attribute.Stop(Codes.MOTIONS.value(in.getStopped()));
      case RAW -> raw(in.getType(), state);
      case KIND_UNKNOWN, UNRECOGNIZED ->
          throw new Malformed("it has an attribute of an unknown kind");
    };
  }

  /** The model and a client would not agree on one that had the type of another kind. */
  static Attribute raw(int type, Bytes bytes) throws Malformed {
    if (AllowList.rulesRead(type) || !RawAttributes.fitsTheWire(type)) {
      throw new Malformed("it has a raw attribute of type " + type);
    }
    return RawAttributes.of(type, bytes);
  }

  static Attribute step(int time, int end) throws Malformed {
    if (time < 0 || end < Attribute.WalkStep.NO_END) {
      throw new Malformed("it has a step with a negative time");
    }
    return new Attribute.WalkStep(time, end);
  }
}
