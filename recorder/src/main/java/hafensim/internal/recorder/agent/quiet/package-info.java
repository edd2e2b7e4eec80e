/**
 * What Protobuf gets in the agent's jar in place of {@code java.util.logging}: a trimmed runtime
 * may lack that module, and starting it is the game's business.
 */
@NullMarked
package hafensim.internal.recorder.agent.quiet;

import org.jspecify.annotations.NullMarked;
