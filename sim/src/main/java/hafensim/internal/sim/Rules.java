package hafensim.internal.sim;

import java.util.Locale;

/** Whose rules the model follows where the clients differ. */
public enum Rules {
  /** The brodgar fork: settings, dormant sessions, and an overlay ticks in the tick it enters. */
  BRODGAR,
  /** The official client: none of those. */
  UPSTREAM;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
