/** What runs beside a real client's classes, in a JVM of their own, and drives them. */
@NullMarked
package hafensim.internal.replay.guest;

import org.jspecify.annotations.NullMarked;
