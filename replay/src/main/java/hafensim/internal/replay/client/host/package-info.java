/**
 * The engine that is a real client's own code. That code runs in a second JVM, the guest, which
 * this package starts and speaks to.
 */
@NullMarked
package hafensim.internal.replay.client.host;

import org.jspecify.annotations.NullMarked;
