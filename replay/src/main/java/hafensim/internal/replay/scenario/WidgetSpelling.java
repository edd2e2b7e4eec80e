package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** The reverse of {@link GivenWidgets} and {@link GivenValues}, for one session's messages. */
final class WidgetSpelling {
  private final Map<Integer, String> widgets = new HashMap<>();
  private final IntFunction<String> resources;

  WidgetSpelling(List<Event> events, IntFunction<String> resources) {
    this.resources = resources;
    Login.WIDGETS.forEach((name, id) -> widgets.put(id, name));
    for (Event event : events) {
      if (WidgetMessage.in(event.input()) instanceof WidgetMessage.Create create) {
        widgets.put(create.id(), ((Input.Message) event.input()).newName());
      }
    }
    widgets.values().removeIf(String::isEmpty);
  }

  Map<String, Object> of(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    Map<String, Object> keys = new LinkedHashMap<>();
    if (message == null) {
      keys.put("type", sent.type());
      GivenWriter.unless("", "bytes", sent.bytes().toString(), keys);
      return Map.of("message", keys);
    }
    keys.put("widget", widget(message.id()));
    if (message instanceof WidgetMessage.Create create) {
      keys.put("create", create.type());
      if (create.parent() != WidgetMessage.NO_PARENT) {
        keys.put("parent", widget(create.parent()));
        GivenWriter.unless(List.of(), "place", values(create.place(), sent), keys);
      }
      GivenWriter.unless(List.of(), "args", values(create.arguments(), sent), keys);
    } else if (message instanceof WidgetMessage.Tell tell) {
      keys.put("message", tell.name());
      GivenWriter.unless(List.of(), "args", values(tell.arguments(), sent), keys);
    } else if (message instanceof WidgetMessage.Add add) {
      keys.put("parent", widget(add.parent()));
      GivenWriter.unless(List.of(), "place", values(add.place(), sent), keys);
    } else {
      keys.put("destroy", true);
    }
    return keys;
  }

  private Object widget(int id) {
    String name = widgets.get(id);
    return name == null ? (Object) id : name;
  }

  private List<Object> values(List<Value> values, Input.Message sent) {
    return new ArrayList<>(values.stream().map(value -> value(value, sent)).toList());
  }

  private Object value(Value value, Input.Message sent) {
    if (value instanceof Value.Text text) {
      boolean plain =
          text.text().matches("[A-Za-z].*") && !text.text().matches("null|nil|true|false");
      return plain ? text.text() : Map.of("text", text.text());
    } else if (value instanceof Value.Raw raw) {
      return Map.of("bytes", raw.bytes().toString());
    } else if (value instanceof Value.Scalar number) {
      return number(number, sent);
    }
    List<Value> items = ((Value.Group) value).items();
    return switch (value.tag()) {
      case NIL -> "nil";
      case LIST -> values(items, sent);
      case COORD ->
          new TreeMap<>(
              Map.of(
                  "x",
                  ((Value.Scalar) items.get(0)).bits(),
                  "y",
                  ((Value.Scalar) items.get(1)).bits()));
      default -> WorldSpelling.argument(value);
    };
  }

  private Object number(Value.Scalar number, Input.Message sent) {
    int whole = (int) number.bits();
    if (number.tag() == Tag.UINT16 && sent.resources().contains(whole)) {
      return Map.of("resource", resources.apply(whole));
    } else if (number.tag() == Tag.INT32 && whole > Login.MAP_VIEW && widgets.containsKey(whole)) {
      return Map.of("widget", widget(whole));
    }
    return GivenValues.TYPE_KEYS.contains(number.tag().toString()) && number.whole()
        ? Map.of(number.tag().toString(), number.bits())
        : WorldSpelling.argument(number);
  }
}
