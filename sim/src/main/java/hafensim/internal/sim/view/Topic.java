package hafensim.internal.sim.view;

import java.util.Locale;

/** The parts of a session that replay apart from each other. */
public enum Topic {
  CLOCK,
  SKY,
  WEATHER,
  OBJECTS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
