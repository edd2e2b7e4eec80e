/** Reads fields and tables from a running client. */
@NullMarked
package hafensim.internal.replay.client.guest.read;

import org.jspecify.annotations.NullMarked;
