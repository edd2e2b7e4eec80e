package hafensim.internal.replay.scenario.shrink;

import static java.util.stream.Collectors.toCollection;

import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes the values in a widget message, and lists their simpler forms. */
final class WidgetArguments {
  private static final Set<Tag> INTEGERS =
      Set.of(Tag.INT8, Tag.UINT8, Tag.INT16, Tag.UINT16, Tag.INT32, Tag.RESOURCE_ID);

  private WidgetArguments() {}

  /** None for any other input. A widget's place is not among them. */
  static List<Value> of(Input input) {
    WidgetMessage message = WidgetMessage.in(input);
    return message instanceof WidgetMessage.Create create
        ? create.arguments()
        : message instanceof WidgetMessage.Tell tell ? tell.arguments() : List.of();
  }

  static Input.Message with(Input.Message sent, List<Value> arguments) {
    return rebuilt(sent, UnaryOperator.identity(), old -> arguments);
  }

  /** With each value that has no parts changed, at any depth, in its place too. */
  static Input.Message changed(Input.Message sent, UnaryOperator<Value> change) {
    return rebuilt(sent, all -> changed(all, change), all -> changed(all, change));
  }

  private static List<Value> changed(List<Value> values, UnaryOperator<Value> change) {
    return values.stream()
        .map(
            value ->
                value instanceof Value.Group group
                    ? new Value.Group(group.tag(), changed(group.items(), change))
                    : change.apply(value))
        .toList();
  }

  private static Input.Message rebuilt(
      Input.Message sent, UnaryOperator<List<Value>> place, UnaryOperator<List<Value>> arguments) {
    WidgetMessage message = WidgetMessage.in(sent);
    if (message instanceof WidgetMessage.Create old) {
      List<Value> where = place.apply(old.place());
      return carrying(
          sent,
          new WidgetMessage.Create(
              old.id(), old.type(), old.parent(), where, arguments.apply(old.arguments())));
    } else if (message instanceof WidgetMessage.Tell old) {
      return carrying(
          sent, new WidgetMessage.Tell(old.id(), old.name(), arguments.apply(old.arguments())));
    } else if (message instanceof WidgetMessage.Add old) {
      return carrying(
          sent, new WidgetMessage.Add(old.id(), old.parent(), place.apply(old.place())));
    }
    return sent;
  }

  /** A resource that was a number of the old message goes if the new one lacks that number. */
  static Input.Message carrying(Input.Message sent, WidgetMessage message) {
    Set<Integer> lost = numbers(WidgetMessage.in(sent));
    lost.removeAll(numbers(message));
    List<Integer> resources = sent.resources().stream().filter(id -> !lost.contains(id)).toList();
    return new Input.Message(
        sent.type(), message.payload().bytes(), resources, sent.newName(), sent.line());
  }

  private static Set<Integer> numbers(@Nullable WidgetMessage message) {
    return Stream.ofNullable(message)
        .flatMap(WidgetMessage::leaves)
        .filter(value -> INTEGERS.contains(value.tag()))
        .map(value -> ((Value.Scalar) value).asInt())
        .collect(toCollection(HashSet::new));
  }

  /** With an item less in one of its lists, or with its numbers in the types that read best. */
  static Stream<Input.Message> plainer(Input.Message sent) {
    List<Value> arguments = of(sent);
    UnaryOperator<List<Value>> retyped = values -> retyped(values, sent);
    return Stream.concat(
        insideOne(arguments).map(others -> with(sent, others)),
        Stream.of(rebuilt(sent, retyped, retyped)));
  }

  private static Stream<List<Value>> insideOne(List<Value> values) {
    return Simplifications.each(values, WidgetArguments::shorter);
  }

  private static Stream<Value> shorter(Value value) {
    if (!(value instanceof Value.Group list) || list.tag() != Tag.LIST) {
      return Stream.empty();
    }
    return Stream.concat(Simplifications.shorter(list.items()), insideOne(list.items()))
        .map(items -> new Value.Group(Tag.LIST, items));
  }

  private static List<Value> retyped(List<Value> values, Input.Message sent) {
    return values.stream().map(value -> retyped(value, sent)).toList();
  }

  /** A scenario spells a uint16 as a resource, and an int32 as a bare number. */
  private static Value retyped(Value value, Input.Message sent) {
    if (value instanceof Value.Group list && list.tag() == Tag.LIST) {
      return new Value.Group(Tag.LIST, retyped(list.items(), sent));
    } else if (!(value instanceof Value.Scalar number) || !INTEGERS.contains(value.tag())) {
      return value;
    } else {
      // In a hand-written message, a number that is equal to a resource's id is so by chance.
      boolean resource =
          sent.resources().contains(number.asInt())
              && (RecordedText.isIn(sent) || value.tag() == Tag.UINT16);
      return new Value.Scalar(resource ? Tag.UINT16 : Tag.INT32, number.bits());
    }
  }
}
