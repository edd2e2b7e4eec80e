package hafensim.internal.recorder.agent;

import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fork's settings as one session's frames see them. */
final class ForkSettings {
  private static final List<Setting> STATIC =
      List.of(
          Setting.CLOUDS,
          Setting.RAIN,
          Setting.SNOW,
          Setting.WET_GROUND,
          Setting.SEASON_TINT,
          Setting.SMOKE,
          Setting.TREE_EFFECTS,
          Setting.CROPS,
          Setting.FORAGE);

  /**
   * Null until the client has initialised it: a read before that would load the player's
   * preferences.
   */
  private static volatile @Nullable Class<?> holder;

  private final Object[] seen = new Object[STATIC.size() + 1];
  private Map<Setting, Choice> choices = Map.of();

  static void ready(Class<?> type) {
    holder = type;
  }

  /** Gives the same map for as long as nothing changes. */
  Map<Setting, Choice> read(Object glob) {
    Class<?> type = holder;
    for (int i = 0; type != null && i < STATIC.size(); i++) {
      read(i, STATIC.get(i), type);
    }
    read(STATIC.size(), Setting.DORMANT, glob);
    return choices;
  }

  private void read(int index, Setting setting, Object owner) {
    Object value = Peek.has(owner, setting.toString()) ? Peek.get(owner, setting.toString()) : null;
    if (value != null && !value.equals(seen[index])) {
      seen[index] = value;
      Map<Setting, Choice> changed = new EnumMap<>(Setting.class);
      changed.putAll(choices);
      changed.put(
          setting,
          choice(
              setting, value instanceof Boolean on ? (on ? 1 : 0) : ((Number) value).intValue()));
      choices = changed;
    }
  }

  static Choice choice(Setting setting, int value) {
    return setting.kind() == Setting.Kind.PERCENT
        ? new Choice.Percent(Math.max(1, Math.min(value, 100)))
        : Choice.Switch.of(value != 0);
  }
}
