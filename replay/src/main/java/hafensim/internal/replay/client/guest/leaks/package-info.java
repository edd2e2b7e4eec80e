/** Finds the objects and widgets that have gone, and that a client still holds. */
@NullMarked
package hafensim.internal.replay.client.guest.leaks;

import org.jspecify.annotations.NullMarked;
