/** Runs a scenario under seeded faults of the frame rate and of the network. */
@NullMarked
package hafensim.internal.replay.scenario.sweep;

import org.jspecify.annotations.NullMarked;
