package hafensim.internal.recorder.log.hlog;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.proto.Proto.Contents.Form;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.io.ByteArrayOutputStream;

/** Puts the flags and attributes of one chunk's deltas into the columns of {@code Contents}. */
final class ContentsPacker {
  static final int VIRTUAL = 1;
  static final int OLD = 2;
  static final int INIT_FRAME = 4;
  static final int ATTRIBUTE = 8;

  /** A form and four numbers. */
  private static final int MOST_BYTES_AN_ATTRIBUTE = 21;

  private final Proto.Contents.Builder contents = Proto.Contents.newBuilder();
  private final ByteArrayOutputStream states = new ByteArrayOutputStream();

  void add(Input.ObjectDelta delta) {
    contents.addHeads(
        delta.attributes().size() * ATTRIBUTE
            + (delta.virtual() ? VIRTUAL : 0)
            + (delta.old() ? OLD : 0)
            + (delta.initFrame() != 0 ? INIT_FRAME : 0));
    if (delta.initFrame() != 0) {
      contents.addInitFrames(delta.initFrame() - delta.frame());
    }
    for (Attribute attribute : delta.attributes()) {
      contents.addForms(addParts(attribute));
    }
  }

  /** Gives the form that says which parts those are. */
  private Form addParts(Attribute attribute) {
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        contents.addMoves(move.x()).addMoves(move.y()).addMoves(move.angle());
        yield Form.MOVE;
      }
      case DRAWABLE -> {
        var drawable = (Attribute.Drawable) attribute;
        contents.addNumbers(drawable.resource());
        add(drawable.state());
        yield Form.DRAWABLE;
      }
      case COMPOSITE -> {
        contents.addNumbers(((Attribute.Composite) attribute).resource());
        yield Form.COMPOSITE;
      }
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        contents.addMoves(walk.x()).addMoves(walk.y()).addMoves(walk.vx()).addMoves(walk.vy());
        yield Form.WALK;
      }
      case WALK_STEP -> {
        var step = (Attribute.WalkStep) attribute;
        contents.addNumbers(step.time()).addNumbers(step.end() + 1);
        yield Form.STEP;
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        contents
            .addNumbers((int) homing.target())
            .addMoves(homing.x())
            .addMoves(homing.y())
            .addNumbers(homing.speed());
        yield Form.HOMING;
      }
      case FOLLOW -> {
        contents.addNumbers((int) ((Attribute.Follow) attribute).target());
        yield Form.FOLLOW;
      }
      case STOP -> {
        contents.addNumbers(Codes.MOTIONS.code(((Attribute.Stop) attribute).motion()));
        yield Form.STOP;
      }
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        contents
            .addNumbers(set.overlay())
            .addNumbers(set.persistent() ? 1 : 0)
            .addNumbers(set.resource());
        add(set.state());
        yield Form.OVERLAY;
      }
      case OVERLAY_REMOVAL -> {
        var removal = (Attribute.OverlayRemoval) attribute;
        contents.addNumbers(removal.overlay()).addNumbers(removal.persistent() ? 1 : 0);
        yield Form.OVERLAY_REMOVAL;
      }
      case CUSTOM -> {
        var custom = (Attribute.Custom) attribute;
        contents.addNumbers(custom.resource());
        if (custom.state() == null) {
          yield Form.RESOURCE_ATTRIBUTE_WITHOUT_STATE;
        }
        add(custom.state());
        yield Form.RESOURCE_ATTRIBUTE;
      }
      case RAW -> {
        var raw = (Attribute.Raw) attribute;
        contents.addNumbers(raw.type());
        add(raw.bytes());
        yield Form.RAW;
      }
    };
  }

  private void add(Bytes state) {
    contents.addNumbers(state.length());
    states.writeBytes(state.toArray());
  }

  int mostBytes() {
    return contents.getFormsCount() * MOST_BYTES_AN_ATTRIBUTE + states.size();
  }

  void addTo(Proto.Packed.Builder packed) {
    if (contents.getHeadsCount() > 0) {
      packed.setContents(contents.setStates(ByteString.copyFrom(states.toByteArray())));
    }
  }
}
