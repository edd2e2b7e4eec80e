package hafensim.internal.replay.check;

import hafensim.internal.replay.expr.Expression;
import hafensim.internal.replay.expr.Mistake;
import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.History;
import hafensim.internal.replay.run.Listener;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Place;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows each frame to a scenario's checks and its golden, and notes what the session speaks of. */
final class Watch implements Listener {
  final Evidence evidence;

  /** One for each check. */
  final List<Monitor> monitors;

  final List<Expression> expressions;
  final @Nullable GoldenCheck golden;

  private final History history = new History();

  /** The objects that a check asks about, and that the session has not yet spoken of. */
  private final Set<Long> unseen = new HashSet<>();

  Watch(Scenario scenario, Target target) {
    this.evidence = new Evidence(scenario.place().file(), target, history);
    this.monitors =
        scenario.checks().stream().map(check -> Monitor.of(check.claim(), evidence)).toList();
    this.expressions =
        monitors.stream()
            .flatMap(monitor -> monitor.conditions().stream())
            .map(Check.Condition::expression)
            .toList();
    expressions.forEach(expression -> unseen.addAll(expression.gobs()));
    this.golden = scenario.golden() == null ? null : new GoldenCheck(scenario.golden(), target);
  }

  @Override
  public void frame(Frame frame) {
    history.frame(frame);
    if (!unseen.isEmpty()) {
      unseen.removeIf(id -> shows(frame, id));
    }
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

  private static boolean shows(Frame frame, long id) {
    return !frame.view().rows(Table.GOBS, id).isEmpty()
        || frame.inputs().stream()
            .anyMatch(event -> event.input() instanceof Input.OfObject object && object.id() == id);
  }

  /** A condition on what the session lacks would pass or fail whatever the client did. */
  void checkSubjects(Check.Condition condition, Outcome outcome) {
    Expression expression = condition.expression();
    Place start = condition.locate().apply(0);
    for (Topic topic : expression.topics()) {
      if (!outcome.topics().contains(topic)) {
        throw start.error(trimmed(topic));
      }
    }
    for (long id : expression.gobs()) {
      if (unseen.contains(id)) {
        throw start.error(
            "the session never has an object " + id + ", so the check says nothing of it");
      }
    }
    try {
      expression.checkResourceNames(evidence.resourceNames());
    } catch (Mistake e) {
      throw condition.locate().apply(e.offset()).error(String.valueOf(e.getMessage()));
    }
  }

  static String trimmed(Topic topic) {
    return "the log was trimmed of its "
        + topic
        + (topic == Topic.MAP ? ", or is of format 1," : ",")
        + " so this would say nothing; add it to `trim --keep`";
  }
}
