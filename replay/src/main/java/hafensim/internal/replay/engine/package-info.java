/** Drives an engine through a log, and hands each frame to listeners. */
@NullMarked
package hafensim.internal.replay.engine;

import org.jspecify.annotations.NullMarked;
