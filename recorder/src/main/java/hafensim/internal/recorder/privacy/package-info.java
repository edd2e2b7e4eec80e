/** What a log may hold of the inputs that have been decoded. */
@NullMarked
package hafensim.internal.recorder.privacy;

import org.jspecify.annotations.NullMarked;
