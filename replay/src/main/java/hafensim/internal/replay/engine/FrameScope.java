package hafensim.internal.replay.engine;

/** How much of each of its frames a real client runs. */
public enum FrameScope {
  /** Its own loop, which ticks and draws the world and the interface. */
  WHOLE(""),
  /** The world's tick, and the map view's. */
  MAP_VIEW("the client's interface, drawing and own threads"),
  /** The world's tick alone. */
  WORLD("the client's map view, interface, drawing and own threads");

  private final String leftOut;

  FrameScope(String leftOut) {
    this.leftOut = leftOut;
  }

  public String leftOut() {
    return leftOut;
  }
}
