/** Frames, tables and events, written out as CSV, JSON Lines or aligned text. */
@NullMarked
package hafensim.internal.replay.trace;

import org.jspecify.annotations.NullMarked;
