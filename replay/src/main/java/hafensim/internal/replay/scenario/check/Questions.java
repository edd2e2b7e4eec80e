package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Truth;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Evaluates expressions on a client in {@link Lockstep}, by the rules of a scenario's checks. A
 * failed expression throws {@link AssertionError}, and a mistake in one throws {@link BadInput}.
 */
public final class Questions {
  private final Lockstep client;
  private final Set<Field> read = Field.newSet();
  private Gaps gaps = Gaps.NONE;

  public Questions(Lockstep client) {
    this.client = client;
  }

  /** Gives a value that is neither absent nor unknown. */
  public Datum value(Check.Condition asked) {
    Expression expression = asked.expression();
    requireSupported(asked, 0);
    Datum value = expression.value(client.frame());
    finish(asked);
    if (value instanceof Datum.Absent) {
      throw failure(expression, "is " + Cells.shown(value));
    }
    return value;
  }

  /** Runs frames until it holds, and none if it does so now. */
  public void await(Check.Condition asked, long withinNanos) {
    Expression expression = asked.expression();
    requireSupported(asked, withinNanos);
    long lastNanos = client.frame().nanos() + withinNanos;
    long readyFrame = client.frame().number() + expression.framesBack();
    while (true) {
      Frame frame = client.frame();
      Truth truth = frame.number() < readyFrame ? Truth.ABSENT : expression.test(frame);
      if (truth == Truth.TRUE || truth == Truth.UNKNOWN || frame.nextNanos() > lastNanos) {
        finish(asked);
        if (truth == Truth.TRUE) {
          return;
        }
        throw failure(
            expression,
            (withinNanos == 0 || truth == Truth.UNKNOWN
                    ? "is "
                    : "has not come true within " + Times.format(withinNanos) + ", and is ")
                + truth);
      }
      expression.remember(frame);
      client.next();
    }
  }

  private void requireSupported(Check.Condition asked, long withinNanos) {
    Expression expression = asked.expression();
    Place place = asked.locate().apply(0);
    if (expression.framesBack() > 0 && withinNanos == 0) {
      throw place.error("this looks at an earlier frame, which only a wait can do");
    }
    expression.requireIn(client.engine.schema());
    expression.tables().forEach(table -> OwnNames.require(table, client.engine.schema()));
    Gaps lacks = Gaps.ofUnsupported(client.engine.provenance(), expression.fields());
    if (!lacks.isEmpty()) {
      throw place.error("cannot tell " + String.join("; ", lacks.lines()));
    } else if (expression.asksForPlayer() && client.frame().player() == Input.Player.NONE) {
      throw place.error(
          "the session does not say which object is the player's; give `player: ID` to start");
    }
  }

  /** Refuses what the session has never named, and notes what the answer does not cover. */
  private void finish(Check.Condition asked) {
    Expression expression = asked.expression();
    Subjects subjects = new Subjects(List.of(expression), List.of(), client.history);
    subjects.frame(client.frame().with(client.inputs, client.engine));
    subjects.requireNamed(asked);
    ClassNames classes = new ClassNames(List.of(expression), List.of(), client.build);
    classes.frame(client.frame());
    classes.require(asked);
    Set<Field> fields = ScenarioGaps.fieldsOf(List.of(expression));
    read.addAll(fields);
    gaps =
        gaps.and(subjects.neverThere(expression)).and(classes.neverThere()).and(reported(fields));
    List<Field> ours = client.engine.provenance().among(expression.fields(), Origin.STAND_IN);
    if (!ours.isEmpty()) {
      gaps =
          gaps.and(
              FieldPatterns.shorten(ours), "our stand-in computed that, and not the client's code");
    }
  }

  /** An unknown value fails the call that reads it, so those gaps are left out. */
  private Gaps reported(Set<Field> fields) {
    Gaps reported = Gaps.of(client.engine.gaps(), fields).without(Gap.Kind.UNKNOWN);
    if (!reported.only(Gap.Kind.BLOCKED).isEmpty()) {
      throw new BadInput(
          "cannot tell " + String.join("; ", reported.only(Gap.Kind.BLOCKED).lines()));
    }
    return reported;
  }

  /** All that the answers so far do not cover. */
  public Gaps gaps() {
    return gaps.and(reported(read));
  }

  private AssertionError failure(Expression expression, String how) {
    List<String> lines = new ArrayList<>();
    lines.add(expression + " " + how + " in " + client.frame().where());
    expression.terms(client.frame()).forEach(term -> lines.add("  " + term));
    lines.add("before it:");
    client
        .history
        .describe(expression.topics(), expression.gobs())
        .forEach(line -> lines.add("  " + line));
    Gaps.of(client.engine.gaps(), ScenarioGaps.fieldsOf(List.of(expression)))
        .all()
        .forEach(gap -> lines.add(gap.warning()));
    return new AssertionError(String.join("\n", lines));
  }
}
