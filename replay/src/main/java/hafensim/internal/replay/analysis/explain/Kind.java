package hafensim.internal.replay.analysis.explain;

import java.util.Locale;

/** The kinds of finding, each with the client's rule that causes it. */
public enum Kind {
  CLIENT_CRASH(
      "An exception that nothing catches ends the game, unless a fork has a handler that goes on."
          + " So does a frame that never ends."),
  CLOCK_NAN(
      "The client divides the step between two server times (tm) by the time between"
          + " them, even if that is 0. No later one repairs the rates."),
  FRAME_STALL("Messages go on arriving, and the next frame takes the whole time as one step."),
  CLOCK_REBASE(
      "A server time (tm) that is not incremental, or is over 500 game seconds from"
          + " the last, sets the clock at once."),
  MESSAGE_BURST(
      "A server time (tm) is timed by its arrival, so late ones that come together"
          + " look like a fast server."),
  CLOCK_RATE(
      "The clock keeps its rate within 10% of the server's only by looking before"
          + " each step. A long frame's step overshoots, and a jump in the estimated rate"
          + " leaves the clock behind."),
  CLOCK_LAG(
      "The clock starts at a rate of 3, learns the server's by about 1% a second, and"
          + " never runs more than 10% faster than that to catch up."),
  PLUME_LEAK(
      "A plume goes only when it is ticked and has no puffs. Out of the scene its puffs do not age,"
          + " and while withheld it is not ticked."),
  MOVE_FREEZE(
      "A walking object goes on for half a second past the server's last step, and"
          + " then waits for the next."),
  MOVE_SNAP(
      "The client draws an object where the last message says at once. It never glides there."),
  GHOST_OBJECT(
      "A removal leaves the id's last frame number alone, so a late delta from before"
          + " it creates a new object. The server will never remove that one."),
  STALE_DELTA("A delta counts only if its frame is past the last one seen for its object."),
  UNNAMED_RESOURCE(
      "Whatever needs a resource waits for its name, and so does all that follows on that object."),
  SLOW_RESOURCE(
      "Whatever needs a resource waits until it has loaded, and so does all that follows on that"
          + " object."),
  FRAME_STUTTER("One thread ticks and draws everything, so nothing moves while it is held up."),
  LOW_FRAME_RATE(
      "A frame begins only when the last one has been ticked and drawn, and the renderer has caught"
          + " up."),
  MEMORY_GROWTH(
      "The collector cannot free what the game still holds. As the heap fills, it pauses the game"
          + " more often, and at last the game runs out of memory."),
  PLANT_VERSION(
      "The fork's crops and forage settings are in its own copies of the plant"
          + " libraries, which replace one version each."),
  WEATHER_VERSION("A weather's rules are in its resource's code, which the server may change.");

  private final String rule;

  Kind(String rule) {
    this.rule = rule;
  }

  public String rule() {
    return rule;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
