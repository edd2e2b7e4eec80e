package hafensim.internal.replay.engine;

import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;

/** A setting that the user asks for, from a time or from {@link #START}. */
public record TimedSetting(Input.SettingChange change, long nanos) {
  /** Before even the messages at time 0. */
  public static final long START = -1;

  public static TimedSetting parse(String text) {
    int at = text.indexOf('@');
    return at < 0
        ? new TimedSetting(SettingText.parse(text), START)
        : new TimedSetting(
            SettingText.parse(text.substring(0, at)), Times.parse(text.substring(at + 1).strip()));
  }

  @Override
  public String toString() {
    return SettingText.format(change) + (nanos == START ? "" : "@" + Times.format(nanos));
  }
}
