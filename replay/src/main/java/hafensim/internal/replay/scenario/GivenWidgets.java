package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads hand-written messages to the interface, and gives each widget's name an id. */
final class GivenWidgets {
  /** The keys that go with {@code widget}. */
  static final List<String> KEYS = List.of("create", "parent", "place", "args", "destroy");

  static final List<String> RAW_KEYS = List.of("type", "bytes");

  /** A server's own ids count up from 1. */
  private static final int FIRST_ID = 1_000_001;

  private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w-]{0,63}");

  private final GivenResources resources;
  private final OwnLogin login;
  private final Map<String, Integer> ids = new LinkedHashMap<>(Login.WIDGETS);
  private int nextId = FIRST_ID;

  GivenWidgets(GivenResources resources, OwnLogin login) {
    this.login = login;
    this.resources = resources;
  }

  /** Notes a widget that an item creates, since an item above it may come later in time. */
  void preview(Keys item) {
    if (item.has("create") && item.has("widget") && !isId(item.get("widget"))) {
      Yaml name = item.get("widget");
      if (!NAME.matcher(name.text()).matches()) {
        throw name.error("a widget's name is one word, like menu or inventory2");
      }
      ids.computeIfAbsent(name.text(), key -> nextId++);
    }
  }

  /** An id is any int32, as it is on the wire. */
  private static boolean isId(Yaml widget) {
    return widget.text().matches("-?[0-9]+");
  }

  private int id(Yaml widget) {
    Integer id =
        isId(widget)
            ? Integer.valueOf((int) widget.whole(Integer.MIN_VALUE, Integer.MAX_VALUE))
            : ids.get(widget.text());
    if (id == null) {
      throw widget.error(
          Suggestions.unknown("widget", widget.text(), ids.keySet())
              + " (an item with `create:` gives a widget its name)");
    }
    return id;
  }

  Input.Message read(Keys keys, long nanos) {
    for (String name : Login.WIDGETS.keySet()) {
      Integer recorded = login.id(name, nanos);
      if (recorded != null) {
        ids.put(name, recorded);
      }
    }
    Yaml widget = keys.get("widget");
    GivenValues values = new GivenValues(resources, this::id);
    Payload payload = message(keys, id(widget), values).payload();
    return new Input.Message(
        payload.type(),
        payload.bytes(),
        List.copyOf(values.named),
        keys.has("create") && !isId(widget) ? widget.text() : "",
        widget.place().toString());
  }

  private WidgetMessage message(Keys keys, int id, GivenValues values) {
    if (keys.has("create")) {
      keys.forbid(List.of("message", "destroy"), "does not go with create; start a new item");
      if (!keys.has("parent")) {
        keys.forbid(List.of("place"), "needs `parent:` beside it");
      }
      return new WidgetMessage.Create(
          id,
          GivenValues.text(keys.get("create")).text(),
          keys.find("parent").map(this::id).orElse(WidgetMessage.NO_PARENT),
          values.all(keys.list("place")),
          values.all(keys.list("args")));
    } else if (keys.has("message")) {
      keys.forbid(List.of("parent", "place", "destroy"), "does not go with message");
      return new WidgetMessage.Tell(
          id, GivenValues.text(keys.get("message")).text(), values.all(keys.list("args")));
    } else if (keys.has("parent")) {
      keys.forbid(List.of("args", "destroy"), "needs `create:` or `message:` beside it");
      return new WidgetMessage.Add(id, id(keys.get("parent")), values.all(keys.list("place")));
    } else if (keys.flag("destroy", false)) {
      keys.forbid(List.of("place", "args"), "does not go with destroy");
      return new WidgetMessage.Destroy(id);
    }
    throw keys.get("widget").error("this needs create, message, parent or `destroy: true` as well");
  }

  /** Reads a message of any other type, as it is on the wire. */
  static Input.Message raw(Yaml yaml) {
    if (yaml.isScalar()) {
      throw yaml.error("this needs `widget:` beside it; any other message is {type, bytes}");
    }
    Keys keys = yaml.keys(RAW_KEYS);
    int type = (int) keys.get("type").whole(0, Byte.MAX_VALUE);
    if (AllowList.keepsMessage(type)) {
      throw keys.get("type")
          .error(
              "the model has to follow this type too, so write it as tm, astro, light, wth, sky,"
                  + " keepGrids or resource");
    }
    return new Input.Message(
        type,
        keys.find("bytes").map(GivenValues::bytes).orElse(Bytes.EMPTY),
        List.of(),
        "",
        yaml.place().toString());
  }
}
