package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Truth;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches a check that has {@code at} and {@code that}. */
final class AtMonitor implements Monitor {
  private final Check.At claim;
  private final Evidence evidence;
  private boolean tested;
  private @Nullable Breach breach;

  AtMonitor(Check.At claim, Evidence evidence) {
    this.claim = claim;
    this.evidence = evidence;
  }

  @Override
  public void frame(Frame frame) {
    Expression that = claim.that().expression();
    if (frame.lastBy(claim.nanos()) && that.ready(frame)) {
      Truth truth = that.test(frame);
      tested = true;
      breach =
          truth == Truth.TRUE
              ? null
              : new Breach(
                  truth.name(),
                  claim.nanos(),
                  "it is " + truth + " in " + frame.where(),
                  evidence.of(frame, that));
    }
  }

  @Override
  public @Nullable Breach finish(Outcome outcome) {
    Monitor.requireReached(claim.nanos(), outcome);
    if (!tested) {
      throw new BadInput(
          claim.nanos() == Frame.END && outcome.crash() != null
              ? "the client crashes before the end; use a time before "
                  + Times.format(outcome.crash().nanos())
              : "no frame has run by then, or none before it for prev; use a later time");
    }
    return breach;
  }

  @Override
  public List<Check.Condition> conditions() {
    return List.of(claim.that());
  }
}
