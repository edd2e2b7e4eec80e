/** Compares two sessions in one world, whose own clocks began at different times. */
@NullMarked
package hafensim.internal.replay.analysis.align;

import org.jspecify.annotations.NullMarked;
