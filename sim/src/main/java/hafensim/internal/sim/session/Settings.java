package hafensim.internal.sim.session;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import java.util.EnumMap;
import java.util.Map;

/** The settings as they stand. Upstream has none, so there they never leave their defaults. */
public final class Settings {
  private final Map<Setting, Choice> choices = new EnumMap<>(Setting.class);

  /** Read in every frame, so kept at hand. */
  private boolean dormant;

  private boolean ambience;

  public Settings() {
    for (Setting setting : Setting.values()) {
      choices.put(setting, setting.initial());
    }
  }

  /** Returns whether that changed it. */
  public boolean set(Setting setting, Choice choice) {
    Choice before = choices.put(setting, choice);
    dormant = on(Setting.DORMANT);
    ambience = on(Setting.AMBIENCE);
    return !choice.equals(before);
  }

  public Choice get(Setting setting) {
    return requireNonNull(choices.get(setting));
  }

  public boolean on(Setting setting) {
    return get(setting) == Choice.Switch.ON;
  }

  public boolean dormant() {
    return dormant;
  }

  public boolean ambience() {
    return ambience;
  }

  public int percent(Setting setting) {
    return ((Choice.Percent) get(setting)).percent();
  }
}
