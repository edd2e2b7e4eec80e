package hafensim.internal.replay.engine;

/** Is shown a replay, a frame at a time. */
public interface Listener {
  void frame(Frame frame);
}
