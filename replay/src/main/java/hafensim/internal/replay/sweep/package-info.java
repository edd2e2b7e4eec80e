/** Runs a scenario under seeded faults of the frame rate and of the network. */
@NullMarked
package hafensim.internal.replay.sweep;

import org.jspecify.annotations.NullMarked;
