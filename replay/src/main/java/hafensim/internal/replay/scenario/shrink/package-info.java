/** Finds the least input on which a scenario's check still fails. */
@NullMarked
package hafensim.internal.replay.scenario.shrink;

import org.jspecify.annotations.NullMarked;
