/** What runs beside a real client's classes, in a JVM of their own, and drives them. */
@NullMarked
package hafensim.internal.replay.client.guest;

import org.jspecify.annotations.NullMarked;
