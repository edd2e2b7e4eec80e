package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.List;
import java.util.function.Predicate;

/** Reads an item of {@code drop} or {@code delay}. */
final class ChangeReader {
  static final List<String> KEYS = List.of("kind", "gob", "during", "by");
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
          "stop");

  private ChangeReader() {}

  static Changes.Change read(Yaml item, boolean delays) {
    Keys keys = item.keys(delays ? KEYS : KEYS.subList(0, KEYS.size() - 1));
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
    return new Changes.Change(
        item.place(), picks, Window.of(keys), delays ? keys.get("by").time() : null);
  }

  /** A delta that has an attribute of that kind goes whole, as its datagram would. */
  private static Predicate<Input> kind(String name) {
    if (GivenMovement.ATTRIBUTES.contains(name)) {
      Attribute.Kind kind = Suggestions.choose("kind", name, List.of(Attribute.Kind.values()));
      return input ->
          input instanceof Input.ObjectDelta delta
              && delta.attributes().stream().anyMatch(each -> each.kind() == kind);
    }
    InputKind kind = Suggestions.choose("kind", name, List.of(InputKind.values()));
    return input ->
        input.kind() == kind
            || (kind == InputKind.RESOURCE_NAME && input.kind() == InputKind.RESOURCE_ARRIVAL);
  }
}
