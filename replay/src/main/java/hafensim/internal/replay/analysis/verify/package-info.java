/** Compares a replay with what the live client held. */
@NullMarked
package hafensim.internal.replay.analysis.verify;

import org.jspecify.annotations.NullMarked;
