package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an input of a recorded message that no rule reads. */
public final class RecordedMessage {
  /** The widget that makes a client log in to another server. Its arguments hold a key. */
  public static final String TRANSFER = "sess";

  private static final int SESSION_KEY = 13;

  /** A client records whole messages. If a part ever came, it could be of the key. */
  private static final int FRAGMENT = 14;

  private RecordedMessage() {}

  /** Null for one that is secret. */
  public static Input.@Nullable Message of(int type, byte[] bytes) {
    if (type == SESSION_KEY || type == FRAGMENT) {
      return null;
    }
    Input.Message plain = new Input.Message(type, Bytes.wrap(bytes), List.of(), "", "");
    WidgetMessage message = WidgetMessage.in(plain);
    if (message instanceof WidgetMessage.Create create && create.type().equals(TRANSFER)) {
      Payload empty =
          new WidgetMessage.Create(create.id(), TRANSFER, create.parent(), List.of(), List.of())
              .payload();
      return new Input.Message(type, empty.bytes(), List.of(), "", "");
    }
    List<Integer> resources =
        values(message)
            .filter(value -> value.tag() == Tag.RESOURCE_ID)
            .map(value -> ((Value.Scalar) value).asInt())
            .toList();
    return new Input.Message(type, plain.bytes(), resources, "", "");
  }

  /** The leaves of a widget's message, and nothing of any other. */
  public static Stream<Value> values(@Nullable WidgetMessage message) {
    return message == null ? Stream.empty() : message.leaves();
  }
}
