/** Cuts a log down to a fixture. */
@NullMarked
package hafensim.internal.replay.output.trim;

import org.jspecify.annotations.NullMarked;
