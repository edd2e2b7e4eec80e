/** Finding the game's resources on the user's machine, and reading their facts. */
@NullMarked
package hafensim.internal.recorder.resource;

import org.jspecify.annotations.NullMarked;
