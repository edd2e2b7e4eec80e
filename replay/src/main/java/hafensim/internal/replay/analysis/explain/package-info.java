/**
 * Finds what went wrong in a replay, when, and why. Each detector reads only frames, so it works on
 * either engine.
 */
@NullMarked
package hafensim.internal.replay.analysis.explain;

import org.jspecify.annotations.NullMarked;
