/** What the guest and its host say to each other. */
@NullMarked
package hafensim.internal.replay.client.guest.link;

import org.jspecify.annotations.NullMarked;
