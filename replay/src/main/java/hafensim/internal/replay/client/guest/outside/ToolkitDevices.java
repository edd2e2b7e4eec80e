package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.input.Action;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Sends input as events of the client's own {@code Toolkit}, which it has had since May 2026. */
final class ToolkitDevices implements Devices {
  private static final String PACKAGE = "haven.iosys.tk.";
  private static final List<String> BUTTONS = List.of("LEFT", "MIDDLE", "RIGHT");

  private final LoadedClient client;
  private final List<Object> listeners = new ArrayList<>();

  /** The first such builds had no symbols: a key stood for itself. */
  private final boolean hasSymbols;

  ToolkitDevices(LoadedClient client) {
    this.client = client;
    this.hasSymbols = client.has(PACKAGE + "Key$Sym");
  }

  void listen(Object listener) {
    listeners.add(listener);
  }

  @Override
  public void key(boolean down, KeyNames.Stroke stroke, Set<Action.Modifier> held) {
    Object symbol =
        ((Map<?, ?>)
                Peek.get(client.type(PACKAGE + "AWTToolkit"), hasSymbols ? "stdsyms" : "stdkeys"))
            .get(stroke.code());
    Map<String, @Nullable Object> answers = new HashMap<>();
    answers.put(
        "string",
        stroke.character() != java.awt.event.KeyEvent.CHAR_UNDEFINED
            ? String.valueOf(stroke.character())
            : hasSymbols ? "" : null);
    answers.put("sym", symbol);
    answers.put("key", hasSymbols ? keyWith(symbol) : symbol);
    send(down ? "KeyDownEvent" : "KeyUpEvent", held, answers);
  }

  private Object keyWith(@Nullable Object symbol) {
    return Blanks.of(
        client,
        PACKAGE + "Key",
        (method, arguments) -> method.equals("primary") ? symbol : Blanks.UNANSWERED);
  }

  @Override
  public void move(Action.Point to, Set<Action.Modifier> held) {
    send("MouseMoveEvent", held, Map.of("wndc", place(to), "held", Set.of()));
  }

  @Override
  public void button(boolean down, int button, Action.Point at, Set<Action.Modifier> held) {
    Object which = Peek.get(client.type(PACKAGE + "MouseBtn$Std"), BUTTONS.get(button - 1));
    send(
        down ? "MouseDownEvent" : "MouseUpEvent",
        held,
        Map.of("wndc", place(at), "button", which, "held", down ? Set.of(which) : Set.of()));
  }

  private Object place(Action.Point point) {
    return client.make(RequiredMethod.NEW_PLACE, point.x(), point.y());
  }

  private void send(String kind, Set<Action.Modifier> held, Map<String, ?> answers) {
    Set<Object> modifiers = new LinkedHashSet<>();
    for (Action.Modifier each : new TreeSet<>(held)) {
      String name = each == Action.Modifier.CTRL ? "CONTROL" : each.name();
      modifiers.add(Peek.get(client.type(PACKAGE + "Key$Mod"), name));
    }
    Object event =
        Blanks.of(
            client,
            PACKAGE + "Toolkit$" + kind,
            (method, arguments) ->
                method.equals("mods")
                    ? modifiers
                    : answers.containsKey(method) ? answers.get(method) : Blanks.UNANSWERED);
    Executable take = client.need(PACKAGE + "Toolkit$EventListener", "event(Event)");
    listeners.forEach(listener -> LoadedClient.invoke(take, listener, event));
  }
}
