/** Values as users read and write them. Nothing here depends on the JDK or the locale. */
@NullMarked
package hafensim.internal.replay.output.text;

import org.jspecify.annotations.NullMarked;
