/** Everything that can happen to a client, as plain values. */
@NullMarked
package hafensim.internal.sim.input;

import org.jspecify.annotations.NullMarked;
