package hafensim.internal.sim.session;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import java.util.EnumMap;
import java.util.Map;

/** The current settings. Upstream has no settings, so under its rules they keep their defaults. */
public final class Settings {
  private final Map<BuiltInSetting, Choice> choices = new EnumMap<>(BuiltInSetting.class);

  /** Read in every frame, so kept at hand. */
  private boolean dormant;

  private boolean ambience;

  public Settings() {
    for (BuiltInSetting setting : BuiltInSetting.values()) {
      choices.put(setting, setting.initial());
    }
  }

  /** Returns whether that changed it. */
  public boolean set(BuiltInSetting setting, Choice choice) {
    Choice before = choices.put(setting, choice);
    dormant = on(BuiltInSetting.DORMANT);
    ambience = on(BuiltInSetting.AMBIENCE);
    return !choice.equals(before);
  }

  public Choice get(BuiltInSetting setting) {
    return requireNonNull(choices.get(setting));
  }

  public boolean on(BuiltInSetting setting) {
    return get(setting) == Choice.Switch.ON;
  }

  public boolean dormant() {
    return dormant;
  }

  public boolean ambience() {
    return ambience;
  }

  public int percent(BuiltInSetting setting) {
    return ((Choice.Percent) get(setting)).percent();
  }
}
