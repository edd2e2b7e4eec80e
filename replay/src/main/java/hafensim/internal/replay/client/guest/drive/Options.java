package hafensim.internal.replay.client.guest.drive;

import static java.util.stream.Collectors.toSet;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.ClientSetting;
import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.ThrownByClient;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import java.util.Set;

/** Gives a client its settings, by the lines of its profile. */
final class Options {

  private final ClientReader reader;
  private final Set<Setting> lacking = Setting.newSet();

  private boolean dormant;

  Options(ClientReader reader) {
    this.reader = reader;
  }

  /**
   * Writes a setting, if the client has it.
   *
   * @param followUp whether the client is to follow a built-in one up, as when a player changes it.
   *     No log has the steps that follow from one of its own, so it always follows those up.
   */
  void set(Object glob, Input.SettingChange change, boolean followUp) {
    Setting setting = change.setting();
    ClientSetting kept = reader.setting(setting);
    if (kept == null) {
      // The camera tells on the weather only through ambience, which is then lacking itself. The
      // engine tells of the settings of another client's profile.
      if (setting instanceof OwnSetting
          ? reader.profile.settings().containsKey(setting)
          : setting != BuiltInSetting.CAMERA && !change.initial()) {
        lacking.add(setting);
      }
    } else if (setting instanceof OwnSetting) {
      setOwn(glob, kept, change.choice());
    } else {
      dormant = setting == BuiltInSetting.DORMANT ? change.choice() == Choice.Switch.ON : dormant;
      kept.set(glob, change.choice(), followUp);
    }
  }

  private static void setOwn(Object glob, ClientSetting kept, Choice choice) {
    try {
      kept.set(glob, choice, true);
    } catch (RuntimeException e) {
      throw ThrownByClient.orElse(LineTrials.mistake(kept.value.line, e));
    }
  }

  boolean dormant() {
    return dormant;
  }

  Set<Setting> supported() {
    return reader.settings().stream().map(each -> each.setting).collect(toSet());
  }

  Set<Setting> lacking() {
    return lacking;
  }
}
