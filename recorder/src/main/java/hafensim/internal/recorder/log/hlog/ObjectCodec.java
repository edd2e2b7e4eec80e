package hafensim.internal.recorder.log.hlog;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.List;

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

  private static Proto.Attribute encode(Attribute attribute) {
    Proto.Attribute.Builder out = Proto.Attribute.newBuilder();
    Bytes state = null;
    if (attribute instanceof Attribute.Move move) {
      out.setKind(Proto.Attribute.Kind.MOVE).setX(move.x()).setY(move.y()).setAngle(move.angle());
    } else if (attribute instanceof Attribute.Drawable drawable) {
      out.setKind(Proto.Attribute.Kind.DRAWABLE).setResource(drawable.resource());
      state = drawable.state().length() == 0 ? null : drawable.state();
    } else if (attribute instanceof Attribute.Composite composite) {
      out.setKind(Proto.Attribute.Kind.COMPOSITE).setResource(composite.resource());
    } else if (attribute instanceof Attribute.OverlaySet set) {
      out.setKind(Proto.Attribute.Kind.OVERLAY)
          .setOverlay(set.overlay())
          .setPersistent(set.persistent())
          .setResource(set.resource());
      state = set.state();
    } else if (attribute instanceof Attribute.OverlayRemoval removal) {
      out.setKind(Proto.Attribute.Kind.OVERLAY)
          .setOverlay(removal.overlay())
          .setPersistent(removal.persistent());
    } else if (attribute instanceof Attribute.Custom custom) {
      out.setKind(Proto.Attribute.Kind.RESOURCE_ATTRIBUTE).setResource(custom.resource());
      state = custom.state();
    }
    return (state == null ? out : out.setState(ByteString.copyFrom(state.toArray()))).build();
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
      case KIND_UNKNOWN, UNRECOGNIZED ->
          throw new Malformed("it has an attribute of an unknown kind");
    };
  }
}
