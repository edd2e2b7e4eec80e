package hafensim.internal.recorder.recording;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses a recording's lines.
 *
 * <pre>
 * T rmsg TYPE [BYTES]
 * T objd FLAGS ID FRAME [INITFRAME] TYPE:BYTES...
 * T map BASE64
 * T close
 * </pre>
 */
final class LineParser {
  /** What a line holds. One with no inputs that does not close the session was left out. */
  record Line(long nanos, List<Input> inputs, boolean closes) {}

  private final AllowList allowList = new AllowList();

  Line parse(Words words) throws Malformed {
    long nanos = words.nanos();
    String kind = words.word();
    List<Input> inputs =
        switch (kind) {
          case "objd" -> List.of(delta(words));
          case "rmsg" -> message(words);
          case "map" -> {
            words.word();
            yield List.of();
          }
          case "close" -> List.of();
          default -> throw new Malformed("expected rmsg, objd, map or close after the time");
        };
    if (words.more()) {
      throw words.expected("the end of the line");
    }
    return new Line(nanos, inputs, kind.equals("close"));
  }

  private List<Input> message(Words words) throws Malformed {
    int type = words.int32("the message's type");
    words.more();
    byte[] payload = words.bytes();
    if (!AllowList.keepsMessage(type)) {
      return List.of();
    }
    List<Input> inputs;
    try {
      inputs = allowList.message(type, payload);
    } catch (Malformed e) {
      // The client records a message only once it has decoded it, so this is damage, not a crash.
      throw new Malformed("message " + type + " is malformed: " + e.why());
    }
    return !inputs.isEmpty() && inputs.get(0) instanceof Input.ResourceName name
        ? List.of(name, new Input.ResourceArrival(name.id(), null, ""))
        : inputs;
  }

  private Input delta(Words words) throws Malformed {
    String flags = words.word();
    for (int i = 0; i < flags.length(); i++) {
      if ("nivod".indexOf(flags.charAt(i)) < 0) {
        throw new Malformed("expected flags of n, i, v, o and d after objd");
      }
    }
    long id = words.integer("the object's id");
    int frame = words.int32("the frame");
    int initFrame = flags.contains("i") ? words.int32("the INITFRAME") : 0;
    List<Attribute> attributes = new ArrayList<>();
    while (words.more()) {
      int type = words.attributeType();
      byte[] payload = words.bytes();
      try {
        if (AllowList.keepsAttribute(type)) {
          attributes.add(allowList.attribute(type, payload));
        }
      } catch (Malformed e) {
        throw new Malformed("attribute " + type + " is malformed: " + e.why());
      }
    }
    return flags.contains("d")
        ? new Input.ObjectRemoval(id, frame)
        : new Input.ObjectDelta(
            id,
            frame,
            Math.max(initFrame, 0),
            flags.contains("v"),
            flags.contains("o"),
            List.copyOf(attributes));
  }
}
