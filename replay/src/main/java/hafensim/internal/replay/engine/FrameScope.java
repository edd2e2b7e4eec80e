package hafensim.internal.replay.engine;

import hafensim.internal.sim.Gap;
import java.util.Optional;

/** How much of each of its frames a real client runs. */
public enum FrameScope {
  /** Its own loop, which ticks and draws the world and the interface. */
  WHOLE(""),
  /** The world's tick, and the map view's. */
  MAP_VIEW("the client's interface, drawing and own threads"),
  /** The world's tick alone. */
  WORLD("the client's map view, interface, drawing and own threads");

  public static final String WHY = "`only` leaves them out";

  private final String leftOut;

  FrameScope(String leftOut) {
    this.leftOut = leftOut;
  }

  /** What a replay of this scope does not look at. The whole frame has no such gap. */
  public Optional<Gap> gap() {
    return this == WHOLE
        ? Optional.empty()
        : Optional.of(Gap.of(leftOut, WHY).remedy("add `interface` to it for the whole frame"));
  }
}
