package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Source;

/** An edit that removes one suspected cause from a session. Equal removals share one replay. */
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
