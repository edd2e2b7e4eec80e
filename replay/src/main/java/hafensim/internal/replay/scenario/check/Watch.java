package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Passes each frame to a scenario's checks and its golden, and notes what the session mentions. */
final class Watch implements Listener {
  final Evidence evidence;

  /** One for each check. */
  final List<Monitor> monitors;

  final List<Expression> expressions;
  final Subjects subjects;
  final ClassNames classes;
  final @Nullable GoldenCheck golden;

  private final History history = new History();
  private final Set<Topic> topics;
  private final boolean ofLeaks;

  /** Null if a check reads a table. */
  private final @Nullable List<Field> fields;

  Watch(Scenario scenario, Target target) {
    this.evidence = new Evidence(scenario.place().file(), target, history);
    this.monitors =
        scenario.checks().stream().map(check -> Monitor.of(check.claim(), evidence)).toList();
    this.expressions =
        monitors.stream()
            .flatMap(monitor -> monitor.conditions().stream())
            .map(Check.Condition::expression)
            .toList();

    this.golden =
        scenario.golden() == null
            ? null
            : new GoldenCheck(scenario.golden().in(target.schema()), target);
    this.subjects =
        new Subjects(expressions, golden == null ? List.of() : golden.spec.fields(), history);
    this.classes =
        new ClassNames(
            expressions, golden == null ? List.of() : golden.spec.fields(), target.client());
    Set<Field> read = Judgement.all(expressions, Expression::fields);
    read.addAll(golden == null ? List.of() : golden.spec.fields());
    this.fields =
        Judgement.all(expressions, Expression::tables).isEmpty() ? List.copyOf(read) : null;
    this.ofLeaks = monitors.stream().anyMatch(LeakMonitor.class::isInstance);
    this.topics = ofLeaks ? EnumSet.allOf(Topic.class) : Topic.of(read);
    topics.addAll(Judgement.all(expressions, Expression::topics));
  }

  @Override
  public @Nullable List<Field> willRead(Frame coming) {
    return ofLeaks && LeakMonitor.looksAt(coming) ? null : fields;
  }

  @Override
  public Set<Topic> topics() {
    return topics;
  }

  @Override
  public void frame(Frame frame) {
    history.frame(frame);
    subjects.frame(frame);
    classes.frame(frame);
    for (int i = 0; i < monitors.size(); i++) {
      monitors.get(i).frame(frame);
    }
    for (int i = 0; i < expressions.size(); i++) {
      expressions.get(i).remember(frame);
    }
    if (golden != null) {
      golden.frame(frame);
    }
  }
}
