/** Starts a client, and gives it its messages and frames. */
@NullMarked
package hafensim.internal.replay.client.guest.drive;

import org.jspecify.annotations.NullMarked;
