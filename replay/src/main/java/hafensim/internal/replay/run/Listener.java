package hafensim.internal.replay.run;

/** Is shown a replay, a frame at a time. */
public interface Listener {
  void frame(Frame frame);
}
