/** The benchmark. */
@NullMarked
package hafensim.internal.replay.analysis.bench;

import org.jspecify.annotations.NullMarked;
