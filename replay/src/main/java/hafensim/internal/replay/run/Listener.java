package hafensim.internal.replay.run;

/** Is shown a replay, a frame at a time. */
public interface Listener {
  void frame(Frame frame);

  /**
   * The frame just shown may be the last, and its view is about to move on. This comes at the end,
   * and before any long run of inputs with no frame; it does not come after a crash.
   */
  default void lastSoFar(Frame frame) {}
}
