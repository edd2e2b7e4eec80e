package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Reads an item of {@code drop} or {@code delay}. */
final class ChangeReader {
  static final List<String> KEYS = List.of("kind", "gob", "widget", "message", "during", "by");
  static final List<String> KINDS =
      List.of(
          "tm",
          "astro",
          "light",
          "wth",
          "sky",
          "grid",
          "grids-dropped",
          "delta",
          "removal",
          "resource-name",
          "player",
          "message",
          "walk",
          "step",
          "homing",
          "follow",
          "stop",
          "pose",
          "health");

  private static final Map<String, Integer> RAW_TYPES =
      Map.of("pose", RawAttributes.POSE, "health", RawAttributes.HEALTH);

  private ChangeReader() {}

  static Changes.Change read(Yaml item, boolean delays) {
    Keys keys = item.keys(delays ? KEYS : KEYS.subList(0, KEYS.size() - 1));
    return new Changes.Change(
        item.place(),
        keys.has("widget") || keys.has("message") ? ofWidgets(keys) : ofTheWorld(keys),
        Window.of(keys),
        delays ? keys.get("by").time() : null);
  }

  /** A widget takes those under it along, since they cannot come without it. */
  private static BiPredicate<Input, WidgetTree> ofWidgets(Keys keys) {
    keys.forbid(List.of("kind", "gob"), "does not go with widget or message; start a new item");
    String widget = keys.find("widget").map(Yaml::text).orElse(null);
    String name = keys.find("message").map(Yaml::text).orElse(null);
    return (input, widgets) -> {
      WidgetMessage message = WidgetMessage.in(input);
      if (name == null) {
        return message != null && widgets.isOrIsUnder(message.id(), requireNonNull(widget));
      }
      return message instanceof WidgetMessage.Tell tell
          && tell.name().equals(name)
          && (widget == null || widgets.is(tell.id(), widget));
    };
  }

  private static BiPredicate<Input, WidgetTree> ofTheWorld(Keys keys) {
    Predicate<Input> picks = input -> false;
    if (keys.has("gob") && !keys.has("kind")) {
      picks = kind("delta").or(kind("removal"));
    } else {
      for (Yaml kind : keys.get("kind").list()) {
        picks = picks.or(kind(kind.parse(text -> Suggestions.choose("kind", text, KINDS))));
      }
    }
    if (keys.has("gob")) {
      long gob = GivenObject.id(keys.get("gob"));
      picks = picks.and(input -> input instanceof Input.OfObject object && object.id() == gob);
    }
    Predicate<Input> chosen = picks;
    return (input, widgets) -> chosen.test(input);
  }

  /** A delta that has an attribute of that kind goes whole, as its datagram would. */
  private static Predicate<Input> kind(String name) {
    if (GivenMovement.ATTRIBUTES.contains(name)) {
      Attribute.Kind kind = Suggestions.choose("kind", name, List.of(Attribute.Kind.values()));
      return having(each -> each.kind() == kind);
    }
    Integer type = RAW_TYPES.get(name);
    if (type != null) {
      return having(each -> each instanceof Attribute.Raw raw && raw.type() == type);
    }
    InputKind kind = Suggestions.choose("kind", name, List.of(InputKind.values()));
    return input ->
        input.kind() == kind
            || (kind == InputKind.RESOURCE_NAME && input.kind() == InputKind.RESOURCE_ARRIVAL);
  }

  private static Predicate<Input> having(Predicate<Attribute> wanted) {
    return input ->
        input instanceof Input.ObjectDelta delta && delta.attributes().stream().anyMatch(wanted);
  }
}
