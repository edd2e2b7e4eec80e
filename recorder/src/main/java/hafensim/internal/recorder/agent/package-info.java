/**
 * Records a live client. Hooks on the game's threads leave notes; a thread of our own orders and
 * writes them.
 */
@NullMarked
package hafensim.internal.recorder.agent;

import org.jspecify.annotations.NullMarked;
