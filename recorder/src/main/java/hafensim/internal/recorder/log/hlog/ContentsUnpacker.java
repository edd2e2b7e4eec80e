package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.proto.Proto.Contents.Form;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Reads what {@link ContentsPacker} wrote. A column that is too short throws {@link
 * IndexOutOfBoundsException}.
 */
final class ContentsUnpacker {
  private final Proto.Contents contents;
  private final byte[] states;
  private int heads;
  private int initFrames;
  private int forms;
  private int moves;
  private int numbers;
  private int stateBytes;

  ContentsUnpacker(Proto.Contents contents) {
    this.contents = contents;
    this.states = contents.getStates().toByteArray();
  }

  Input.ObjectDelta next(long id, int frame) throws Malformed {
    int head = contents.getHeads(heads++);
    int count = Integer.divideUnsigned(head, ContentsPacker.ATTRIBUTE);
    Objects.checkFromIndexSize(forms, count, contents.getFormsCount());
    Attribute[] attributes = new Attribute[count];
    for (int i = 0; i < count; i++) {
      attributes[i] = attribute();
    }
    return new Input.ObjectDelta(
        id,
        frame,
        (head & ContentsPacker.INIT_FRAME) == 0 ? 0 : frame + contents.getInitFrames(initFrames++),
        (head & ContentsPacker.VIRTUAL) != 0,
        (head & ContentsPacker.OLD) != 0,
        List.of(attributes));
  }

  private Attribute attribute() throws Malformed {
    return switch (contents.getFormsValue(forms++)) {
      case Form.MOVE_VALUE -> new Attribute.Move(move(), move(), move());
      case Form.DRAWABLE_VALUE -> new Attribute.Drawable(number(), state());
      case Form.COMPOSITE_VALUE -> new Attribute.Composite(number());
      case Form.OVERLAY_VALUE ->
          new Attribute.OverlaySet(number(), number() != 0, number(), state());
      case Form.OVERLAY_REMOVAL_VALUE -> new Attribute.OverlayRemoval(number(), number() != 0);
      case Form.RESOURCE_ATTRIBUTE_VALUE -> new Attribute.Custom(number(), state());
      case Form.RESOURCE_ATTRIBUTE_WITHOUT_STATE_VALUE -> new Attribute.Custom(number(), null);
      default -> throw new Malformed("it has an attribute of an unknown kind");
    };
  }

  private int move() {
    return contents.getMoves(moves++);
  }

  private int number() {
    return contents.getNumbers(numbers++);
  }

  private Bytes state() {
    int length = number();
    int from = Objects.checkFromIndexSize(stateBytes, length, states.length);
    stateBytes += length;
    return length == 0 ? Bytes.EMPTY : Bytes.wrap(Arrays.copyOfRange(states, from, stateBytes));
  }
}
