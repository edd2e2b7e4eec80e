/** Plays a log as a game server on loopback, and starts a whole client on it. */
@NullMarked
package hafensim.internal.replay.serve;

import org.jspecify.annotations.NullMarked;
