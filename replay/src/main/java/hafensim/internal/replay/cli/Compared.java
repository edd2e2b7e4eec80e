package hafensim.internal.replay.cli;

import hafensim.internal.replay.engine.Conclusion;

/**
 * What {@code diff} found of one pair.
 *
 * @param details all that comes before the verdict
 */
record Compared(String details, Conclusion conclusion) {}
