package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps the names of resources that a recorded widget message may refer to. A server can send a
 * resource's id as a plain number, so any number that equals a named resource's id counts as a use
 * of it.
 */
final class NumbersAsResources implements Edit {
  private final Set<Long> named = new HashSet<>();

  @Override
  public void pass(Event event, Consumer<Event> out) {
    Input input = event.input();
    if (input instanceof Input.ResourceName name) {
      named.add((long) name.id());
    } else if (input instanceof Input.Message sent && sent.recorded()) {
      Stream<Integer> numbers =
          Stream.ofNullable(WidgetMessage.in(sent))
              .flatMap(WidgetMessage::leaves)
              .flatMap(
                  value ->
                      value instanceof Value.Scalar number
                              && number.whole()
                              && named.contains(number.bits())
                          ? Stream.of(number.asInt())
                          : Stream.empty());
      List<Integer> ids = Stream.concat(sent.resources().stream(), numbers).distinct().toList();
      input = new Input.Message(sent.type(), sent.bytes(), ids, "", "");
    }
    out.accept(event.with(input));
  }
}
