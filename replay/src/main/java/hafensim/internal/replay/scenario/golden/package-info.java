/** Golden traces: small enough to review, and yet they cover every frame. */
@NullMarked
package hafensim.internal.replay.scenario.golden;

import org.jspecify.annotations.NullMarked;
