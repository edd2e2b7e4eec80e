/** The benchmark. */
@NullMarked
package hafensim.internal.replay.bench;

import org.jspecify.annotations.NullMarked;
