package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Writes one session's widget messages in the form that {@link GivenWidgets} and {@link
 * GivenValues} read.
 */
final class WidgetSpelling {
  /** A list or a map that nests deeper is spelt in hex, since YAML has a limit of its own. */
  private static final int MOST_DEPTH = 8;

  private final Map<Integer, String> widgets = new HashMap<>();
  private final IntFunction<String> resources;

  /** The values that have been spelt inside a list or a map in hex. */
  private final Set<Value> inHex = new HashSet<>();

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

  /** The resources that have to keep their ids, since those are not spelt as resources. */
  static Stream<Integer> idsInBytes(Input input) {
    if (!(input instanceof Input.Message sent)) {
      return Stream.empty();
    }
    List<Value> values =
        Stream.ofNullable(WidgetMessage.in(sent)).flatMap(WidgetMessage::leaves).toList();
    WidgetSpelling trial = new WidgetSpelling(List.of(), id -> "");
    trial.of(sent);
    return sent.resources().stream()
        .filter(
            id -> {
              Value value = new Value.Scalar(Tag.UINT16, id);
              return !values.contains(value) || trial.inHex.contains(value);
            });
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
    if (depth(value) > MOST_DEPTH) {
      return hex(value);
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
      case COORD64 ->
          items.stream().allMatch(WidgetSpelling::isOrdinary)
              ? new TreeMap<>(Map.of("x", decimal(items.get(0)), "y", decimal(items.get(1))))
              : WorldSpelling.argument(value);
      case MAP -> map(items, sent).orElseGet(() -> hex(value));
      default -> WorldSpelling.argument(value);
    };
  }

  private static int depth(Value value) {
    return value instanceof Value.Group group
        ? 1 + group.items().stream().mapToInt(WidgetSpelling::depth).max().orElse(0)
        : 0;
  }

  private Object hex(Value value) {
    WidgetMessage.leaves(List.of(value)).forEach(inHex::add);
    return WorldSpelling.argument(value);
  }

  /** Nothing unless its keys are distinct words. */
  private Optional<Object> map(List<Value> items, Input.Message sent) {
    Map<String, Object> pairs = new LinkedHashMap<>();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      if (items.get(i) instanceof Value.Text key
          && value(key, sent) instanceof String word
          && word.matches("\\w{1,100}")) {
        pairs.put(word, value(items.get(i + 1), sent));
      }
    }
    return 2 * pairs.size() == items.size() ? Optional.of(Map.of("map", pairs)) : Optional.empty();
  }

  /** Whether a float64 reads back from its digits. */
  private static boolean isOrdinary(Value number) {
    return Double.isFinite(((Value.Scalar) number).asDouble())
        && ((Value.Scalar) number).bits() != Long.MIN_VALUE;
  }

  /** Its decimal point is what makes it a float. */
  private static BigDecimal decimal(Value number) {
    BigDecimal digits = new BigDecimal(Numbers.exact(((Value.Scalar) number).asDouble()));
    return digits.setScale(Math.max(digits.scale(), 1));
  }

  private Object number(Value.Scalar number, Input.Message sent) {
    int whole = (int) number.bits();
    if (number.tag() == Tag.UINT16 && sent.resources().contains(whole)) {
      return Map.of("resource", resources.apply(whole));
    } else if (number.tag() == Tag.INT32 && whole > Login.MAP_VIEW && widgets.containsKey(whole)) {
      return Map.of("widget", widget(whole));
    } else if (number.tag() == Tag.FLOAT64 && isOrdinary(number)) {
      return Map.of("float64", decimal(number));
    }
    return GivenValues.TYPE_KEYS.contains(number.tag().toString()) && number.whole()
        ? Map.of(number.tag().toString(), number.bits())
        : WorldSpelling.argument(number);
  }
}
