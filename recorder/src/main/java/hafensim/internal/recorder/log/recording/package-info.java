/** The client's own text recording, as written under {@code -Dhaven.record}. */
@NullMarked
package hafensim.internal.recorder.log.recording;

import org.jspecify.annotations.NullMarked;
