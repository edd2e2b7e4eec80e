/** A session as a stream of events, whichever kind of file it came from. */
@NullMarked
package hafensim.internal.recorder.log;

import org.jspecify.annotations.NullMarked;
