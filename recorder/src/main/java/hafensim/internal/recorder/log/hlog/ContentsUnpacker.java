package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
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
    return switch (contents.getForms(forms++)) {
      case MOVE -> new Attribute.Move(move(), move(), move());
      case DRAWABLE -> new Attribute.Drawable(number(), state());
      case COMPOSITE -> new Attribute.Composite(number());
      case OVERLAY -> new Attribute.OverlaySet(number(), number() != 0, number(), state());
      case OVERLAY_REMOVAL -> new Attribute.OverlayRemoval(number(), number() != 0);
      case RESOURCE_ATTRIBUTE -> new Attribute.Custom(number(), state());
      case RESOURCE_ATTRIBUTE_WITHOUT_STATE -> new Attribute.Custom(number(), null);
      case WALK -> new Attribute.Walk(move(), move(), move(), move());
      case STEP -> ObjectCodec.step(number(), number() - 1);
      case HOMING ->
          new Attribute.Homing(Integer.toUnsignedLong(number()), move(), move(), number());
      case FOLLOW -> new Attribute.Follow(Integer.toUnsignedLong(number()));
      case STOP -> new Attribute.Stop(Codes.MOTIONS.value(number()));
      case RAW -> ObjectCodec.raw(number(), state());
      case UNRECOGNIZED -> throw new Malformed("it has an attribute of an unknown kind");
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
