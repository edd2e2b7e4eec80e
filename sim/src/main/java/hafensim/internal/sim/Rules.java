package hafensim.internal.sim;

import hafensim.internal.sim.input.BuiltInSetting;
import java.util.Locale;

/** Whose rules the model follows where the clients differ. */
public enum Rules {
  /** The brodgar fork: settings, dormant sessions, and an overlay ticks in the tick it enters. */
  BRODGAR,
  /** The official client: none of those. */
  UPSTREAM;

  /** Upstream has no settings, though every client has a camera. */
  public boolean has(BuiltInSetting setting) {
    return this != UPSTREAM || setting == BuiltInSetting.CAMERA;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
