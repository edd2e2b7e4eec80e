/** Cuts a log down to a fixture. */
@NullMarked
package hafensim.internal.replay.trim;

import org.jspecify.annotations.NullMarked;
