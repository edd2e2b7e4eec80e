package hafensim.internal.recorder.log;

import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.List;

/**
 * What one of a client's own settings does to the built-in fields, as its profile says.
 *
 * @param neutral the value at which it does nothing; absent if there is none
 * @param affects the fields that a replay without it cannot answer for
 */
public record ClientOption(OwnSetting setting, Datum neutral, List<Field> affects) {
  /** The most own fields, and the most own settings, that a profile or a log may have. */
  public static final int MOST = 256;

  public boolean isOn(Datum value) {
    return (Datum.numeric(value) && Datum.numeric(neutral))
        ? Datum.number(value) != Datum.number(neutral)
        : !value.equals(neutral);
  }
}
