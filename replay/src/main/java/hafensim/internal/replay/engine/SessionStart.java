package hafensim.internal.replay.engine;

import hafensim.internal.recorder.wire.Login;
import hafensim.internal.sim.Ordering;

/**
 * What a real client has to know of a session before its first input.
 *
 * @param originNanos how long the client had run when the session began
 * @param lengthy whether there is enough work to repay a slower start
 */
public record SessionStart(
    Ordering ordering, long originNanos, Login login, FrameScope scope, boolean lengthy) {
  /** For a short session that is made up as it goes. */
  public static final SessionStart USUAL =
      new SessionStart(Ordering.ASSUMED, 0, Login.NOBODY, FrameScope.WHOLE, false);
}
