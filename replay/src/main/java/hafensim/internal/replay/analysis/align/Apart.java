package hafensim.internal.replay.analysis.align;

/** A span of shared time in which two players saw an object differently, and how to tell of it. */
record Apart(long fromNanos, long toNanos, String words) {}
