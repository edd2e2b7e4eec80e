package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.sim.input.Input;
import java.util.Locale;

/** The kinds of fault that a sweep plants, in the order in which they are applied to a message. */
public enum FaultKind {
  LOSS,
  REPEAT,
  REORDER,
  DELAY,
  BURST,
  LOAD,
  FPS,
  STALL,
  /** Tasks of a real client's pools run late. {@link Races} draws them, and no other fault. */
  RACE;

  /** Whether the session has anything for it to act on. */
  boolean touches(Input input) {
    return switch (this) {
      case LOSS, REPEAT, REORDER -> Network.unreliable(input);
      case DELAY, BURST -> Network.carries(input);
      case LOAD -> input instanceof Input.ResourceName;
      case FPS, STALL, RACE -> false;
    };
  }

  boolean ofFrames() {
    return this == FPS || this == STALL;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
