package hafensim.internal.replay.analysis.align;

/** A span of shared time in which two players saw an object differently, with its description. */
record Apart(long fromNanos, long toNanos, String words) {}
