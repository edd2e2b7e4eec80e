package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.TaskName;
import hafensim.internal.sim.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads and writes the items of {@code late}. */
final class LateSpelling {
  static final List<String> KEYS = List.of("task", "gob", "widget", "during");

  private LateSpelling() {}

  static List<LateTask> read(List<Yaml> items) {
    if (items.size() > LateTask.MOST) {
      throw items
          .get(LateTask.MOST)
          .error("`late:` is past its limit of " + LateTask.MOST + " items");
    }
    return items.stream().map(item -> read(item.keys(KEYS))).toList();
  }

  private static LateTask read(Keys keys) {
    if (keys.has("gob")) {
      keys.forbid(List.of("widget"), "does not go with gob; start a new item");
    }
    TaskName name =
        new TaskName(
            keys.get("task").parse(LateSpelling::method),
            keys.find("gob").map(GivenObject::id).orElse(null),
            keys.find("widget").map(Yaml::text).orElse(null));
    Window during = keys.get("during").parse(Window::parse);
    if (during.toNanos() == Frame.END) {
      throw keys.get("during").error("this needs the time at which the task runs, as in 2s..2.5s");
    }
    return new LateTask(name, during.fromNanos(), during.toNanos());
  }

  private static String method(String text) {
    if (!TaskName.METHOD.matcher(text).matches()) {
      throw new BadInput(
          "'" + text + "' is not the method that queues a task, such as haven.Gob.defer");
    }
    return text;
  }

  static Map<String, Object> written(LateTask late) {
    Map<String, Object> item = new LinkedHashMap<>();
    item.put("task", late.name().method());
    Optional.ofNullable(late.name().gob()).ifPresent(gob -> item.put("gob", gob));
    Optional.ofNullable(late.name().widget()).ifPresent(widget -> item.put("widget", widget));
    item.put("during", late.span());
    return item;
  }
}
