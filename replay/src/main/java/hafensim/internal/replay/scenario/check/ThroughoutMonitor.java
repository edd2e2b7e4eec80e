package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Truth;
import hafensim.internal.sim.BadInput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Watches an {@code always} or a {@code never} check. Either fails in a frame in which the value is
 * absent or NaN.
 */
final class ThroughoutMonitor implements Monitor {
  private final Check.Throughout claim;
  private final Evidence evidence;
  private long tested;
  private long failed;
  private @Nullable Breach first;
  private @Nullable Breach unknown;

  ThroughoutMonitor(Check.Throughout claim, Evidence evidence) {
    this.claim = claim;
    this.evidence = evidence;
  }

  @Override
  public void frame(Frame frame) {
    Expression expression = claim.condition().expression();
    if (!claim.window().contains(frame.nanos()) || !expression.ready(frame)) {
      return;
    }
    tested++;
    Truth truth = expression.test(frame);
    if (truth == Truth.UNKNOWN) {
      if (unknown == null) {
        unknown = Breach.unknown("it", frame, evidence.of(frame, expression));
      }
    } else if (truth != claim.wanted() && failed++ == 0) {
      List<String> details = new ArrayList<>(evidence.of(frame, expression));
      if (truth == Truth.ABSENT) {
        details.add(
            0,
            "(if it may be absent here, guard it with present(...) or narrow the check with"
                + " during)");
      }
      first =
          new Breach(
              truth.name(),
              frame.nanos(),
              "it is first " + truth + " in " + frame.where(),
              details);
    }
  }

  @Override
  public @Nullable Breach finish(Outcome outcome) {
    if (first != null) {
      return new Breach(
          first.way(),
          first.nanos(),
          first.summary() + "; it fails in " + failed + " of " + Numbers.count(tested, "frame"),
          first.details());
    }
    if (unknown != null) {
      return unknown;
    }
    Monitor.requireReached(claim.window().latestNamed(), outcome);
    if (tested == 0) {
      throw new BadInput("no frame falls in its window, so it cannot fail; widen `during:`");
    }
    return null;
  }

  @Override
  public List<Check.Condition> conditions() {
    return List.of(claim.condition());
  }
}
