/** Compares two traces or replays, frame by frame. */
@NullMarked
package hafensim.internal.replay.analysis.diff;

import org.jspecify.annotations.NullMarked;
