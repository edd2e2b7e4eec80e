package hafensim.internal.recorder.log;

import java.util.List;

/**
 * What is known of a session after its last event.
 *
 * @param nanos frames run up to and including this time
 * @param closed whether the client closed the session
 * @param leftOut how many messages were not on the allow-list
 */
public record Ending(long nanos, boolean closed, long leftOut, List<Loss> losses) {
  /** Whether a loss tells that the log stops before the session did. */
  public boolean cutShort() {
    return losses.stream().anyMatch(loss -> loss.kind() != Loss.Kind.SKIPPED);
  }

  public boolean damaged() {
    for (Loss loss : losses) {
      if (loss.kind() == Loss.Kind.DAMAGED) {
        return true;
      }
    }
    return false;
  }
}
