package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The names and parents of a session's widgets, as far as its messages have been seen. */
final class WidgetTree {
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, Integer> parents =
      new HashMap<>(Map.of(Login.MAP_VIEW, Login.GAME_UI, Login.GAME_UI, WidgetMessage.ROOT));

  WidgetTree() {
    Login.WIDGETS.forEach((name, id) -> names.put(id, name));
  }

  void see(Input input) {
    WidgetMessage message = WidgetMessage.in(input);
    if (message instanceof WidgetMessage.Create create) {
      String given = ((Input.Message) input).newName();
      boolean known = given.isEmpty() && Login.WIDGETS.containsKey(create.type());
      names.put(create.id(), known ? create.type() : given);
      parents.put(create.id(), create.parent());
    } else if (message instanceof WidgetMessage.Add add) {
      parents.put(add.id(), add.parent());
    }
  }

  /** Takes a widget's name, or its id. */
  boolean is(int id, String widget) {
    return widget.equals(names.get(id)) || widget.equals(Integer.toString(id));
  }

  boolean isOrIsUnder(int id, String widget) {
    // The limit is for messages that make a widget its own ancestor.
    return Stream.iterate(id, Objects::nonNull, parents::get)
        .limit(parents.size() + 1L)
        .anyMatch(each -> is(each, widget));
  }
}
