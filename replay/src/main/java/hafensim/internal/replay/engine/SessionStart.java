package hafensim.internal.replay.engine;

import hafensim.internal.recorder.wire.Login;
import hafensim.internal.sim.Ordering;
import java.util.List;

/**
 * What a real client has to know of a session before its first input.
 *
 * @param originNanos how long the client had run when the session began
 * @param ownLogin whether the session opens the interface itself, in place of that login
 * @param ownTiles whether its grids come with the tile ids that a server chose
 * @param lengthy whether there is enough work to repay a slower start
 */
public record SessionStart(
    Ordering ordering,
    long originNanos,
    Login login,
    FrameScope scope,
    boolean ownLogin,
    boolean ownTiles,
    List<LateTask> late,
    boolean lengthy) {
  /** For a short session that is made up as it goes. */
  public static final SessionStart USUAL =
      new SessionStart(
          Ordering.ASSUMED, 0, Login.NOBODY, FrameScope.WHOLE, false, false, List.of(), false);
}
