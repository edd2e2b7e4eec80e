package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fork's settings as one session's frames see them. */
final class ForkSettings {
  private record Source(Setting setting, Peek.Handle field) {}

  /**
   * None until the client has initialised their class: a read before that would load the player's
   * preferences.
   */
  private static volatile List<Source> statics = List.of();

  private final @Nullable Source dormant;
  private final Map<Setting, Object> seen = new EnumMap<>(Setting.class);
  private Map<Setting, Choice> choices = Map.of();

  ForkSettings(Object glob) {
    dormant =
        Peek.has(glob, "dormant")
            ? new Source(Setting.DORMANT, new Peek.Handle(glob, "dormant"))
            : null;
  }

  static void ready(Class<?> type) {
    statics =
        Stream.of(Setting.values())
            .filter(
                setting ->
                    (setting.kind() == Setting.Kind.SHOWN || setting.kind() == Setting.Kind.PERCENT)
                        && Peek.has(type, setting.toString()))
            .map(setting -> new Source(setting, new Peek.Handle(type, setting.toString())))
            .toList();
  }

  /** Gives the same map for as long as nothing changes. */
  Map<Setting, Choice> read(Object glob) {
    List<Source> sources = statics;
    for (int i = 0; i < sources.size(); i++) {
      read(sources.get(i), glob);
    }
    if (dormant != null) {
      read(dormant, glob);
    }
    return choices;
  }

  private void read(Source source, Object glob) {
    Object value = source.field().in(glob);
    if (value != null && !value.equals(seen.get(source.setting()))) {
      seen.put(source.setting(), value);
      Map<Setting, Choice> changed = new EnumMap<>(Setting.class);
      changed.putAll(choices);
      changed.put(
          source.setting(),
          choice(
              source.setting(),
              value instanceof Boolean on ? (on ? 1 : 0) : ((Number) value).intValue()));
      choices = changed;
    }
  }

  static Choice choice(Setting setting, int value) {
    return setting.kind() == Setting.Kind.PERCENT
        ? new Choice.Percent(Math.max(1, Math.min(value, 100)))
        : Choice.Switch.of(value != 0);
  }
}
