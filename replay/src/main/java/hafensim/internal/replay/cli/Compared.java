package hafensim.internal.replay.cli;

import hafensim.internal.replay.engine.Conclusion;

/**
 * The result of {@code diff} for one pair of runs.
 *
 * @param details all that comes before the verdict
 */
record Compared(String details, Conclusion conclusion) {}
