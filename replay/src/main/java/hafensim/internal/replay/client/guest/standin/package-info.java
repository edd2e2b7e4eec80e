/** Our art and resource code, for the resources that the user does not have. */
@NullMarked
package hafensim.internal.replay.client.guest.standin;

import org.jspecify.annotations.NullMarked;
