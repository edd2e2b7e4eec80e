/** Runs scenarios, judges their checks, and reports the results. */
@NullMarked
package hafensim.internal.replay.scenario.check;

import org.jspecify.annotations.NullMarked;
