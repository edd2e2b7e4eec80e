package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tracks a plume that the server has removed, from when it is first seen to be hidden until it is
 * gone.
 */
final class Leak {
  /** One may be hidden for a frame or two on its way into the scene. */
  private static final long LEAST_NANOS = Times.SECOND / 2;

  private static final long NEVER = -1;

  final long gob;
  private final long overlay;
  private final long fromNanos;
  private final List<String> details;
  private final Hiding hiding;
  private long backNanos = NEVER;
  private long seenNanos;
  private long shownNanos;
  private boolean shown;
  private boolean withheld;
  private boolean onlyOnItsWayIn = true;

  Leak(long gob, long overlay, long fromNanos, List<String> details, Hiding hiding) {
    this.gob = gob;
    this.overlay = overlay;
    this.fromNanos = fromNanos;
    this.details = details;
    this.hiding = hiding;
  }

  /** Gives false if it has shown so soon that it was no leak. */
  boolean see(long nanos, boolean shownNow) {
    shownNanos += shown ? nanos - seenNanos : 0;
    seenNanos = nanos;
    shown = shownNow;
    if (!shown) {
      withheld |= hiding.smokeIsOff();
      onlyOnItsWayIn &= hiding.onItsWayIn(gob);
    } else if (backNanos == NEVER) {
      backNanos = nanos;
    }
    return backNanos == NEVER || backNanos - fromNanos >= LEAST_NANOS;
  }

  /** Null if it was too short to count. */
  @Nullable Incident end(long nanos) {
    if (nanos - fromNanos < LEAST_NANOS) {
      return null;
    }
    boolean back = backNanos != NEVER;
    long showing = shownNanos + (shown ? nanos - seenNanos : 0);
    return new Incident(
        Kind.PLUME_LEAK,
        fromNanos,
        nanos,
        back ? (double) (nanos - backNanos) : -1 / (double) (nanos - fromNanos),
        back
            ? cameBack(showing, nanos - backNanos - showing)
            : "A plume that the server had removed stayed on object "
                + gob
                + " for "
                + Numbers.time(nanos - fromNanos)
                + ", unseen.",
        details,
        Incident.at(back ? backNanos : fromNanos) + " --table overlays",
        (back ? !onlyOnItsWayIn : withheld) ? check(back) : Grade.NOTE,
        new CauseHints(gob + " " + overlay, () -> hiding.suspects(fromNanos, nanos), null));
  }

  private String cameBack(long showing, long hiddenAgain) {
    return (onlyOnItsWayIn ? "Smoke showed on object " : "Smoke came back on object ")
        + gob
        + " at "
        + Numbers.time(backNanos)
        + " for "
        + Numbers.time(showing)
        + ", though the server had removed it."
        + (hiddenAgain > 0
            ? " That leaves out " + Numbers.time(hiddenAgain) + " in which it was hidden again."
            : "");
  }

  private Grade check(boolean back) {
    String plume = "overlay(" + gob + ", " + overlay + ")";
    String ending = "present(" + plume + ") and " + plume + ".ending and ";
    return Grade.never(
        back
            ? ending
                + plume
                + ".shown and present(prev("
                + plume
                + ")) and not prev("
                + plume
                + ".shown)"
            : ending + "not " + plume + ".shown");
  }
}
