/**
 * A session as one HTML page: what is kept of a replay, how it is thinned, and the page around it.
 */
@NullMarked
package hafensim.internal.replay.analysis.report;

import org.jspecify.annotations.NullMarked;
