package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The messages that make and drive the interface.
 *
 * <pre>
 *  0 create   i32 id | string type | i32 parent, or -1 | list: its place | list: arguments
 *  1 tell     i32 id | string name | list: arguments
 *  2 destroy  i32 id
 * 15 add      i32 id | i32 parent | list: its place
 * </pre>
 */
public sealed interface WidgetMessage {
  int CREATE = 0;
  int TELL = 1;
  int DESTROY = 2;
  int ADD = 15;

  /** The id of the widget that every client starts with. */
  int ROOT = 0;

  int NO_PARENT = -1;

  int id();

  Payload payload();

  /** Each value of its place and its arguments that has no parts, at any depth. */
  default Stream<Value> leaves() {
    if (this instanceof Create create) {
      return Stream.concat(leaves(create.place()), leaves(create.arguments()));
    }
    return leaves(
        this instanceof Tell tell
            ? tell.arguments()
            : this instanceof Add add ? add.place() : List.of());
  }

  static Stream<Value> leaves(List<Value> values) {
    return values.stream()
        .flatMap(
            value -> value instanceof Value.Group group ? leaves(group.items()) : Stream.of(value));
  }

  /** Null for a message of another type. */
  static @Nullable WidgetMessage decode(int type, byte[] bytes) throws Malformed {
    Cursor in = new Cursor(bytes);
    return switch (type) {
      case CREATE -> new Create(in.int32(), in.string(), in.int32(), in.list(), in.list());
      case TELL -> new Tell(in.int32(), in.string(), in.list());
      case DESTROY -> new Destroy(in.int32());
      case ADD -> new Add(in.int32(), in.int32(), in.list());
      default -> null;
    };
  }

  /** Null for any other input, and for a message that does not decode. */
  static @Nullable WidgetMessage in(Input input) {
    try {
      return input instanceof Input.Message message
          ? decode(message.type(), message.bytes().toArray())
          : null;
    } catch (Malformed e) {
      return null;
    }
  }

  /** The place is what its parent is told of where to put it. */
  record Create(int id, String type, int parent, List<Value> place, List<Value> arguments)
      implements WidgetMessage {
    @Override
    public Payload payload() {
      return new Payload(
          CREATE, new Packet().int32(id).string(type).int32(parent).list(place).list(arguments));
    }
  }

  /** The client's own messages to the server have this form too. */
  record Tell(int id, String name, List<Value> arguments) implements WidgetMessage {
    @Override
    public Payload payload() {
      return new Payload(TELL, new Packet().int32(id).string(name).list(arguments));
    }
  }

  record Destroy(int id) implements WidgetMessage {
    @Override
    public Payload payload() {
      return new Payload(DESTROY, new Packet().int32(id));
    }
  }

  /** Gives a parent to a widget that was created with none. */
  record Add(int id, int parent, List<Value> place) implements WidgetMessage {
    @Override
    public Payload payload() {
      return new Payload(ADD, new Packet().int32(id).int32(parent).list(place));
    }
  }
}
