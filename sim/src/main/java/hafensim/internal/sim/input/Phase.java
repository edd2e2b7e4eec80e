package hafensim.internal.sim.input;

/** The parts of a frame, in order. Another thread's work can land between any two of them. */
public enum Phase {
  /** The light fades and the built weather ticks; the client does both under one lock. */
  SKY,
  /** The clock chases the server's. */
  CLOCK,
  /** Each object's overlays tick. */
  OBJECTS,
  /** Each plume in the scene ages its puffs. */
  PUFFS,
  /** The sun is rebuilt if its light has moved. */
  SUN,
  /** The weather is built and composed into the scene. */
  WEATHER
}
