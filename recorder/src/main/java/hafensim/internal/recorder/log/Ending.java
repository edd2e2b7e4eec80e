package hafensim.internal.recorder.log;

import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Gap;
import java.util.List;

/**
 * What is known of a session after its last event.
 *
 * @param nanos frames run up to and including this time
 * @param closed whether the client closed the session
 * @param leftOut what was dropped on purpose
 * @param losses what the log should hold and does not. A file keeps only each one's kind and
 *     reason.
 */
public record Ending(long nanos, boolean closed, LeftOut leftOut, List<Gap> losses) {
  /** Inputs are missing from the middle, so the replay may part from the session there. */
  public static Gap skipped(String why) {
    return loss(Gap.Kind.PART, why);
  }

  /** The log stops early, as after a crash. All that it has can be trusted. */
  public static Gap cut(String why) {
    return loss(Gap.Kind.CUT_SHORT, why);
  }

  /** The file is corrupt. All that came before the damage can be trusted. */
  public static Gap damage(String why) {
    return loss(Gap.Kind.BLOCKED, why);
  }

  public static Gap loss(Gap.Kind kind, String why) {
    return Gap.of("what the log has lost", why).as(kind);
  }

  /** Whether the log stops before the session did. */
  public boolean cutShort() {
    return damaged() || has(Gap.Kind.CUT_SHORT);
  }

  public boolean damaged() {
    return has(Gap.Kind.BLOCKED);
  }

  private boolean has(Gap.Kind kind) {
    return losses.stream().anyMatch(loss -> loss.kind() == kind);
  }
}
