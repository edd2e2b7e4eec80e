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
      add(attribute);
    }
  }

  private void add(Attribute attribute) {
    if (attribute instanceof Attribute.Move move) {
      contents.addForms(Form.MOVE).addMoves(move.x()).addMoves(move.y()).addMoves(move.angle());
    } else if (attribute instanceof Attribute.Drawable drawable) {
      contents.addForms(Form.DRAWABLE).addNumbers(drawable.resource());
      add(drawable.state());
    } else if (attribute instanceof Attribute.Composite composite) {
      contents.addForms(Form.COMPOSITE).addNumbers(composite.resource());
    } else if (attribute instanceof Attribute.OverlaySet set) {
      contents
          .addForms(Form.OVERLAY)
          .addNumbers(set.overlay())
          .addNumbers(set.persistent() ? 1 : 0)
          .addNumbers(set.resource());
      add(set.state());
    } else if (attribute instanceof Attribute.OverlayRemoval removal) {
      contents
          .addForms(Form.OVERLAY_REMOVAL)
          .addNumbers(removal.overlay())
          .addNumbers(removal.persistent() ? 1 : 0);
    } else if (attribute instanceof Attribute.Custom custom) {
      Bytes state = custom.state();
      contents
          .addForms(state == null ? Form.RESOURCE_ATTRIBUTE_WITHOUT_STATE : Form.RESOURCE_ATTRIBUTE)
          .addNumbers(custom.resource());
      if (state != null) {
        add(state);
      }
    }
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
