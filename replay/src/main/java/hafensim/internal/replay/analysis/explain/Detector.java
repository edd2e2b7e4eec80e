package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Listener;

/** Watches a replay for some kinds of incident. */
interface Detector extends Listener {
  /** Reports those that are still going on at the last frame. */
  default void finish(long lastNanos) {}
}
