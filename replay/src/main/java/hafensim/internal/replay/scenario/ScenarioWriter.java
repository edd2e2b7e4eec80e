package hafensim.internal.replay.scenario;

import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/**
 * Writes a scenario file, a key at a time. A value is a string, a number, a flag, or a list or a
 * map of those.
 */
public final class ScenarioWriter {
  private final StringBuilder text = new StringBuilder();

  /** On one line. */
  public ScenarioWriter put(String key, Object value) {
    text.append(key).append(": ").append(flow(value)).append('\n');
    return this;
  }

  /** With a line for each item. */
  public ScenarioWriter items(String key, List<?> items) {
    if (items.isEmpty()) {
      return put(key, items);
    }
    text.append(key).append(":\n");
    items.forEach(item -> text.append("  - ").append(flow(item)).append('\n'));
    return this;
  }

  /**
   * The keys {@code fps}, {@code stall}, {@code late}, {@code set}, {@code only} and {@code rules},
   * as far as they are chosen.
   */
  public ScenarioWriter put(Conditions conditions) {
    if (conditions.fps() != null) {
      put("fps", conditions.fps());
    }
    if (!conditions.stalls().isEmpty()) {
      put("stall", conditions.stalls().stream().map(Stall::toString).toList());
    }
    if (!conditions.late().isEmpty()) {
      items("late", conditions.late().stream().map(LateSpelling::written).toList());
    }
    if (!conditions.settings().isEmpty()) {
      put("set", conditions.settings().stream().map(TimedSetting::toString).toList());
    }
    if (!conditions.only().isAll()) {
      put("only", conditions.only().words());
    }
    return conditions.rules() == null ? this : put("rules", conditions.rules().toString());
  }

  /** The key {@code expect}, with a line for each key of each check. */
  public ScenarioWriter expect(List<Map<String, String>> checks) {
    text.append("expect:\n");
    checks.forEach(this::check);
    return this;
  }

  /** One item of {@code expect}. */
  public ScenarioWriter check(Map<String, ?> check) {
    String lead = "  - ";
    for (Map.Entry<String, ?> pair : check.entrySet()) {
      Object value = pair.getValue();
      text.append(lead);
      put(
          pair.getKey(),
          value instanceof String word && word.matches("true|false")
              ? Boolean.valueOf(word)
              : value);
      lead = "    ";
    }
    return this;
  }

  /** Quoted as inside a list, so that it is safe on any line. */
  public static String flow(Object value) {
    DumpSettings settings =
        DumpSettings.builder()
            .setDefaultFlowStyle(FlowStyle.FLOW)
            .setSplitLines(false)
            .setUseUnicodeEncoding(false)
            .build();
    String list = new Dump(settings).dumpToString(List.of(value)).strip();
    return list.substring(1, list.length() - 1);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
