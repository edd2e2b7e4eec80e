/** Drives an engine through a log, and hands each frame to listeners. */
@NullMarked
package hafensim.internal.replay.run;

import org.jspecify.annotations.NullMarked;
