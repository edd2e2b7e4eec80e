package hafensim.internal.replay.scenario.golden;

/**
 * How one field differs from its golden.
 *
 * @param nanos the end of the first interval in which it does
 */
public record Mismatch(String field, long nanos, String text) {}
