/** What a log holds and what a replay of it did, in words. */
@NullMarked
package hafensim.internal.replay.analysis.summary;

import org.jspecify.annotations.NullMarked;
