/**
 * The expressions of a scenario's checks. They are typed, and compiled before the replay starts.
 */
@NullMarked
package hafensim.internal.replay.scenario.expr;

import org.jspecify.annotations.NullMarked;
