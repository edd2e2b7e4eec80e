package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Source;

/** Takes one thing out of a session. Equal ones share a replay. */
interface Removal {
  Source from(Source source);

  /**
   * Whether it changes what the loaders have to do. A live log's steps then no longer fit, so it is
   * replayed as a what-if.
   */
  default boolean changesLoading() {
    return false;
  }
}
