package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Truth;
import hafensim.internal.sim.BadInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches a check that has {@code when}, {@code eventually} and {@code within}. It keeps only the
 * earliest trigger that is still waiting. That trigger has the earliest deadline, and a response to
 * it also answers the later ones.
 */
final class ResponseMonitor implements Monitor {
  private static final long NOT_WAITING = -1;

  private final Check.Response claim;
  private final Evidence evidence;
  private boolean fired;
  private long waitingSince = NOT_WAITING;
  private String firing = "";
  private @Nullable Breach breach;

  /** What to say if the frame that it was made in turns out to be the last in time. */
  private @Nullable Breach overdue;

  /** The first frame of this wait that may have answered it. */
  private @Nullable Breach maybeAnswered;

  /** The first frame that may have set it off. */
  private @Nullable Breach maybeFired;

  ResponseMonitor(Check.Response claim, Evidence evidence) {
    this.claim = claim;
    this.evidence = evidence;
  }

  @Override
  public void frame(Frame frame) {
    if (breach == null && waitingSince != NOT_WAITING && frame.nanos() > deadline()) {
      breach = lateness();
    }
    if (breach == null && waitingSince == NOT_WAITING) {
      watch(frame);
    }
    if (breach == null && waitingSince != NOT_WAITING) {
      Expression eventually = claim.eventually().expression();
      Truth truth = eventually.test(frame);
      if (truth == Truth.TRUE) {
        waitingSince = NOT_WAITING;
        maybeAnswered = null;
      } else if (truth == Truth.UNKNOWN && maybeAnswered == null) {
        maybeAnswered = Breach.unknown("`eventually`", frame, evidence.of(frame, eventually));
      } else if (frame.lastBy(deadline())) {
        overdue =
            new Breach(
                truth.name(),
                deadline(),
                "`when` held in "
                    + firing
                    + ", and `eventually` is still "
                    + truth
                    + " in "
                    + frame.where(),
                evidence.of(frame, eventually));
      }
    }
  }

  private void watch(Frame frame) {
    Expression when = claim.when().expression();
    Truth truth =
        claim.window().contains(frame.nanos()) && when.ready(frame)
            ? when.test(frame)
            : Truth.FALSE;
    if (truth == Truth.NAN) {
      breach =
          new Breach(
              "when " + truth.name(),
              frame.nanos(),
              "`when` is " + truth + " in " + frame.where(),
              evidence.of(frame, when));
    } else if (truth == Truth.UNKNOWN && maybeFired == null) {
      maybeFired = Breach.unknown("`when`", frame, evidence.of(frame, when));
    } else if (truth == Truth.TRUE) {
      fired = true;
      // Most firings are answered at once, and spelling each would be most of the work.
      if (claim.eventually().expression().test(frame) != Truth.TRUE) {
        waitingSince = frame.nanos();
        firing = frame.where();
      }
    }
  }

  private @Nullable Breach lateness() {
    return maybeAnswered != null ? maybeAnswered : overdue;
  }

  private long deadline() {
    return claim.withinNanos() == Frame.END ? Frame.END : waitingSince + claim.withinNanos();
  }

  @Override
  public @Nullable Breach finish(Outcome outcome) {
    if (breach != null) {
      return breach;
    } else if (maybeFired != null || maybeAnswered != null) {
      return maybeFired != null ? maybeFired : maybeAnswered;
    }
    Monitor.requireReached(claim.window().latestNamed(), outcome);
    if (!fired) {
      throw new BadInput(
          "`when` never held, so the check could not fail; weaken it, or add what should"
              + " trigger it");
    }
    if (waitingSince == NOT_WAITING) {
      return null;
    }
    if (outcome.crash() != null
        || (deadline() != Frame.END && deadline() > outcome.ending().nanos())) {
      throw new BadInput(
          "`when` held in "
              + firing
              + ", and the replay ends before its time is up; make the session longer, or narrow"
              + " `during:`");
    }
    return overdue;
  }

  @Override
  public List<Check.Condition> conditions() {
    return List.of(claim.when(), claim.eventually());
  }
}
