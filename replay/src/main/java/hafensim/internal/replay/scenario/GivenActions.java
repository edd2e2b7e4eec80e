package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.OwnField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads what the player does: a key, typed text, a click, or an action of the profile. */
final class GivenActions {

  static final List<String> CLICK_KEYS =
      List.of("gob", "place", "widget", "text", "x", "y", "button", "hold");

  /** By their numbers, from 1. */
  private static final List<String> BUTTONS = List.of("left", "middle", "right");

  private static final int MOST_TYPED = 1000;
  private static final int MOST_PIXELS = 100_000;

  private GivenActions() {}

  static Input.PlayerAction read(String key, Yaml yaml) {
    Action action =
        switch (key) {
          case "key" -> yaml.parse(KeyNames::parse);
          case "type" -> typing(yaml);
          case "click" -> click(yaml);
          default -> call(yaml);
        };
    return new Input.PlayerAction(action, yaml.place().toString());
  }

  private static Action typing(Yaml yaml) {
    if (yaml.exactText().isEmpty() || yaml.exactText().length() > MOST_TYPED) {
      throw yaml.error("expected text of 1 to " + MOST_TYPED + " characters");
    }
    return new Action.Typing(yaml.exactText());
  }

  private static Action call(Yaml yaml) {
    if (!OwnField.isName(yaml.text())) {
      throw yaml.error("expected the name of one of the profile's `actions:`, like my.refresh");
    }
    return new Action.Call(yaml.text());
  }

  private static Action click(Yaml yaml) {
    if (yaml.isScalar()) {
      return new Action.Click(new Action.OnWidget(yaml.text(), "", null), 1, Set.of());
    }
    Keys keys = yaml.keys(CLICK_KEYS);
    return new Action.Click(
        target(yaml, keys),
        keys.find("button").map(GivenActions::button).orElse(1),
        keys.find("hold").map(held -> held.parse(KeyNames::modifiers)).orElse(Set.of()));
  }

  private static int button(Yaml yaml) {
    return yaml.text().matches("[0-9]+")
        ? (int) yaml.whole(1, BUTTONS.size())
        : 1 + BUTTONS.indexOf(yaml.parse(text -> Suggestions.choose("button", text, BUTTONS)));
  }

  private static Action.Target target(Yaml yaml, Keys keys) {
    if (keys.has("gob")) {
      keys.forbid(List.of("place", "widget", "text", "x", "y"), "does not go with gob");
      return new Action.OnObject(GivenObject.id(keys.get("gob")));
    } else if (keys.has("place")) {
      keys.forbid(List.of("widget", "text", "x", "y"), "does not go with place");
      return ground(keys.get("place").keys(List.of("x", "y")));
    } else if (keys.has("widget") || keys.has("text")) {
      return new Action.OnWidget(
          keys.find("widget").map(Yaml::text).orElse("root"),
          keys.find("text").map(Yaml::exactText).orElse(""),
          keys.has("x") || keys.has("y")
              ? new Action.Point(pixels(keys.get("x")), pixels(keys.get("y")))
              : null);
    }
    throw yaml.error("a click needs gob, place, widget or text, as in {place: {x: 11, y: 22}}");
  }

  private static Action.Target ground(Keys place) {
    // This refuses what the wire cannot carry.
    Stream.of("x", "y").map(place::get).forEach(GivenObject::steps);
    return new Action.OnGround(place.get("x").number(), place.get("y").number());
  }

  private static int pixels(Yaml yaml) {
    return (int) yaml.whole(-MOST_PIXELS, MOST_PIXELS);
  }

  /** The reverse of {@link #read}. */
  static Map<String, Object> spell(Action action) {
    if (action instanceof Action.Key key) {
      return Map.of("key", KeyNames.spell(key));
    } else if (action instanceof Action.Typing typing) {
      return Map.of("type", typing.text());
    } else if (action instanceof Action.Call call) {
      return Map.of("do", call.name());
    }
    Action.Click click = (Action.Click) action;
    Map<String, Object> keys = spell(click.target());
    GivenWriter.unless(1, "button", click.button(), keys);
    GivenWriter.unless("", "hold", KeyNames.spell(click.held()), keys);
    return Map.of("click", keys);
  }

  private static Map<String, Object> spell(Action.Target target) {
    Map<String, Object> keys = new LinkedHashMap<>();
    if (target instanceof Action.OnObject object) {
      keys.put("gob", object.id());
    } else if (target instanceof Action.OnGround ground) {
      keys.put(
          "place",
          new TreeMap<>(
              Map.of(
                  "x", WorldSpelling.number(ground.x()), "y", WorldSpelling.number(ground.y()))));
    } else if (target instanceof Action.OnWidget widget) {
      keys.put("widget", widget.name());
      GivenWriter.unless("", "text", widget.text(), keys);
      if (widget.point() != null) {
        keys.put("x", widget.point().x());
        keys.put("y", widget.point().y());
      }
    }
    return keys;
  }
}
