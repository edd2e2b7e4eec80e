package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds what a scenario's checks and golden ask about, but its replay could not provide. */
final class ScenarioGaps {
  /** A live client's last frame comes a little before its log's end. */
  private static final long LAST_FRAME_NANOS = Times.SECOND;

  private ScenarioGaps() {}

  /** Those that they read, and those of each topic of which they read only tables. */
  static Set<Field> fieldsOf(List<Expression> expressions) {
    Set<Field> fields = Judgement.all(expressions, Expression::fields);
    Judgement.all(expressions, Expression::topics).stream()
        .filter(topic -> !Topic.of(fields).contains(topic))
        .toList()
        .forEach(
            topic ->
                topic.fields().stream().filter(field -> !field.clientOnly()).forEach(fields::add));
    return fields;
  }

  static Gaps of(Scenario scenario, Watch watch, Outcome outcome) {
    Set<Field> fields = fieldsOf(watch.expressions);
    if (watch.golden != null) {
      fields.addAll(watch.golden.spec.fields());
    }
    List<Gap> reported = new ArrayList<>(outcome.gaps());
    boolean own =
        watch.expressions.stream().anyMatch(Expression::readsOwn)
            || fields.stream().anyMatch(field -> field.type() == Field.Type.OWN);
    if (!own && fields.stream().noneMatch(Field::clientOnly)) {
      // The scenario chose this itself, and its fields do not need the rest of the frame.
      outcome.only().scope().gap().ifPresent(reported::remove);
    }
    // A check that reads an unknown value is an error, so those gaps are not listed too.
    Gaps gaps = frames(scenario, outcome).and(Gaps.of(reported, fields).without(Gap.Kind.UNKNOWN));
    if (own) {
      Set<Topic> topics = Topic.of(fields);
      topics.addAll(OwnField.TOPICS);
      gaps = gaps.and(Gaps.ofTrimmed(outcome, topics));
    }
    if (watch.golden != null) {
      gaps =
          gaps.and(watch.subjects.neverThere(watch.golden.spec.fields()))
              .and(Gaps.ofPlayer(outcome, watch.golden.spec.fields()));
    }
    if (watch.golden != null && !watch.golden.unknown().isEmpty()) {
      gaps =
          gaps.and(
              FieldPatterns.shorten(List.copyOf(watch.golden.unknown())) + " in the golden",
              "the values are unknown");
    }
    if (scenario.checks().stream()
        .anyMatch(
            check ->
                check.claim() instanceof Check.NoLeaks
                    || (check.claim() instanceof Check.Crash crash && !crash.expected()))) {
      // Any message can crash the client or make it leak, and so can a plant's resource.
      gaps =
          gaps.and(Gaps.ofTrimmed(outcome, Set.of(Topic.values())))
              .and(Gaps.of(outcome.gaps(), Topic.OBJECTS.fields()));
    }
    for (Check check : scenario.checks()) {
      for (Expression expression : check.expressions()) {
        gaps = gaps.and(watch.subjects.neverThere(expression));
      }
    }
    gaps = gaps.and(watch.classes.neverThere());
    if (!outcome.provenance().client()
        && scenario.checks().stream().noneMatch(check -> check.claim() instanceof Check.Crash)) {
      gaps = gaps.and(Gaps.ofRecordedCrashes(outcome));
    }
    // The checks' own verdicts decide the status.
    return gaps.excusing(Gap.Kind.ESSENTIAL).excusing(Gap.Kind.CRASH);
  }

  private static Gaps frames(Scenario scenario, Outcome outcome) {
    Outcome.Crash crash = outcome.crash();
    List<Long> times =
        scenario.checks().stream()
            .filter(check -> !(check.claim() instanceof Check.Crash))
            .map(Check::lastNanos)
            .toList();
    long last = scenario.golden() != null ? Frame.END : times.stream().reduce(-1L, Math::max);
    Gaps gaps = Gaps.of(outcome.ending());
    if (crash != null) {
      return last >= crash.nanos() ? gaps.and(Gaps.of(crash)) : gaps;
    }
    boolean toTheEnd = last == Frame.END || times.size() < scenario.checks().size();
    if (toTheEnd && outcome.stopsEarly()) {
      gaps = gaps.and(Gaps.ofUnclosed(outcome));
    }
    boolean recorded = scenario.source().conditions().fpsFor(outcome.header()) == null;
    long named = Math.min(last, outcome.ending().nanos());
    return recorded && named > outcome.lastFrameNanos() + LAST_FRAME_NANOS
        ? gaps.and(Gap.of("the time", "no later frame was recorded").from(outcome.lastFrameNanos()))
        : gaps;
  }
}
