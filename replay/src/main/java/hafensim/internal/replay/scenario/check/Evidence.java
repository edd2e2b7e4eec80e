package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Gathers what a person needs in order to see why a check failed in a frame. */
final class Evidence {
  private final Path scenario;
  private final Target target;
  private final History history;

  Evidence(Path scenario, Target target, History history) {
    this.target = target;
    this.scenario = scenario;
    this.history = history;
  }

  /** The value of each term, what came just before, and the command that opens the frame. */
  List<String> of(Frame frame, Expression expression) {
    List<String> lines = new ArrayList<>();
    expression.terms(frame).forEach(term -> lines.add("  " + term));
    // A key, a click or a widget's message can change anything.
    Set<Topic> topics = EnumSet.of(Topic.INTERFACE);
    topics.addAll(expression.topics());
    if (expression.fields().stream().anyMatch(OwnField.class::isInstance)) {
      // A profile's path can read the ground too.
      topics.add(Topic.MAP);
    }
    lines.addAll(context(frame.nanos(), topics, expression.gobs()));
    lines.addAll(debugging(frame.number()));
    return lines;
  }

  /** With the inputs of the frame that crashed. */
  List<String> of(Outcome.Crash crash) {
    history.crashed(crash);
    return before(history.describe());
  }

  private static List<String> before(List<String> inputs) {
    List<String> lines = new ArrayList<>(List.of("before it:"));
    inputs.forEach(line -> lines.add("  " + line));
    return lines;
  }

  List<String> context(long nanos, Set<Topic> topics, Set<Long> gobs) {
    List<String> lines = before(history.describe(topics, gobs));
    lines.add(command(nanos));
    return lines;
  }

  String command(long nanos) {
    return "open it: hafensim state " + path() + " --at " + Times.format(nanos);
  }

  /** The command that stops a real client before a frame, and nothing for the model. */
  List<String> debugging(long frame) {
    return target.client() == null
        ? List.of()
        : List.of(
            "debug it: hafensim check "
                + path()
                + target.naming()
                + target.skips().options()
                + " --debug-at "
                + frame);
  }

  /** The scenario's path and the engine, fit to be pasted into a command. */
  String path() {
    return file() + target.options();
  }

  String file() {
    return Plain.argument(new Place(scenario, 1, 1).path());
  }
}
