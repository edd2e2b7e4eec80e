/** Frames, tables and events, written out as CSV, JSON Lines or aligned text. */
@NullMarked
package hafensim.internal.replay.output.trace;

import org.jspecify.annotations.NullMarked;
