/**
 * Where a client keeps its values and options, and the one reader of them that the agent and {@code
 * --client} share. A profile is the only input that names code.
 */
@NullMarked
package hafensim.internal.recorder.profile;

import org.jspecify.annotations.NullMarked;
