/** Starts the game with the agent, in the ways that players start it. */
@NullMarked
package hafensim.internal.replay.client.launch;

import org.jspecify.annotations.NullMarked;
