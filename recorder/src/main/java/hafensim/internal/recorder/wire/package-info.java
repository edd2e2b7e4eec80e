/** The game's wire formats, and the allow-list of what is kept from them. */
@NullMarked
package hafensim.internal.recorder.wire;

import org.jspecify.annotations.NullMarked;
