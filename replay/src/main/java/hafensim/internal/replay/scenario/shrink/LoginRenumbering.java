package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Moves a recording's widgets onto the {@code gameui} and {@code mapview} that every scenario
 * starts with, in place of those that the server created.
 */
final class LoginRenumbering implements Edit {
  /** Each id that changes, and its new one. They change places, so no two widgets share one. */
  private final Map<Integer, Integer> ids = new HashMap<>();

  private final Set<Integer> replaced = new HashSet<>();

  LoginRenumbering(List<Event> events) {
    for (Event event : events) {
      if (RecordedText.isIn(event.input())
          && WidgetMessage.in(event.input()) instanceof WidgetMessage.Create create) {
        Integer usual = Login.WIDGETS.get(create.type());
        if (usual != null && replaced.stream().noneMatch(id -> id(id) == usual)) {
          int holder =
              ids.keySet().stream().filter(id -> id(id) == usual).findFirst().orElse(usual);
          ids.put(holder, id(create.id()));
          ids.put(create.id(), usual);
          replaced.add(create.id());
        }
      }
    }
  }

  private int id(int recorded) {
    return ids.getOrDefault(recorded, recorded);
  }

  @Override
  public void pass(Event event, Consumer<Event> out) {
    WidgetMessage message = WidgetMessage.in(event.input());
    if (message == null || !RecordedText.isIn(event.input())) {
      out.accept(event);
    } else if (message instanceof WidgetMessage.Tell || !replaced.contains(message.id())) {
      out.accept(
          event.with(WidgetArguments.carrying((Input.Message) event.input(), moved(message))));
    }
  }

  private WidgetMessage moved(WidgetMessage message) {
    int id = id(message.id());
    if (message instanceof WidgetMessage.Create old) {
      return new WidgetMessage.Create(
          id, old.type(), id(old.parent()), old.place(), old.arguments());
    } else if (message instanceof WidgetMessage.Tell old) {
      return new WidgetMessage.Tell(id, old.name(), old.arguments());
    } else if (message instanceof WidgetMessage.Add old) {
      return new WidgetMessage.Add(id, id(old.parent()), old.place());
    }
    return new WidgetMessage.Destroy(id);
  }
}
