/** What a log may hold of the inputs that have been decoded. */
@NullMarked
package hafensim.internal.recorder.log.privacy;

import org.jspecify.annotations.NullMarked;
