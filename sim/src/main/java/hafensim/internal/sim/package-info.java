/** What every part shares: the engine interface, time, and the two kinds of failure. */
@NullMarked
package hafensim.internal.sim;

import org.jspecify.annotations.NullMarked;
