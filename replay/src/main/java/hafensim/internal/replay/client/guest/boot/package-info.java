/** Loads a client's classes, changes their code, and calls them. */
@NullMarked
package hafensim.internal.replay.client.guest.boot;

import org.jspecify.annotations.NullMarked;
