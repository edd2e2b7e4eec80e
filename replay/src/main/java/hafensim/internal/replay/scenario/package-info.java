/** Scenario files: their YAML, their hand-written messages, and what they expect. */
@NullMarked
package hafensim.internal.replay.scenario;

import org.jspecify.annotations.NullMarked;
