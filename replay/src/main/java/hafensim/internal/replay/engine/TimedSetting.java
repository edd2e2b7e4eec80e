package hafensim.internal.replay.engine;

import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A setting that the user asks for, from a time or from {@link #START}.
 *
 * @param place where a scenario has it, if one does
 */
public record TimedSetting(Input.SettingChange change, long nanos, @Nullable Place place) {
  /** Before even the messages at time 0. */
  public static final long START = -1;

  public TimedSetting(Input.SettingChange change, long nanos) {
    this(change, nanos, null);
  }

  public TimedSetting writtenAt(Place where) {
    return new TimedSetting(change, nanos, where);
  }

  /** Refuses a setting that the engine does not have. */
  void requireIn(Schema schema) {
    try {
      OwnNames.require(change.setting(), schema);
    } catch (BadInput e) {
      throw place == null ? e : place.error(String.valueOf(e.getMessage()));
    }
  }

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
