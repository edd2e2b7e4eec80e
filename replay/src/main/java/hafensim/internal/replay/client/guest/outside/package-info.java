/** What is outside a client: its renderer, window, audio, network, clocks and threads. */
@NullMarked
package hafensim.internal.replay.client.guest.outside;

import org.jspecify.annotations.NullMarked;
