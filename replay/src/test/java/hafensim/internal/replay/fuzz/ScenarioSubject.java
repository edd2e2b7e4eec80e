package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.scenario.check.ScenarioRun;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Scenarios with changed lines and words. Those that parse are checked, and replayed. */
final class ScenarioSubject implements Subject {
  private static final long MOST_FRAMES = 600;

  private final List<String> samples = Corpus.SCENARIOS.stream().map(Corpus::text).toList();
  private final TextMutator mutator = new TextMutator(samples);

  @Override
  public byte[] make(Luck luck) {
    // A name can be anything, so a change to one would be wasted.
    String text = luck.pick(samples).replaceAll("(?m)^(name: |#).*\n|(?<=\\{)name: [^,]*, ", "");
    if (text.contains("log:") && luck.oneIn(2)) {
      text +=
          luck.pick(
              List.of(
                  "drop: [{kind: tm, during: 1s..9s}]\n",
                  "delay: [{kind: [delta, resource-name], by: 2s}]\n"));
    }
    for (int i = luck.oneIn(2) ? 1 : luck.few(); i > 0; i--) {
      text = mutator.change(text, luck);
    }
    return text.getBytes(UTF_8);
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Scenario scenario =
        Scenario.parse(Run.ROOT.resolve("scenarios/sky/input.yaml"), new String(input, UTF_8));
    Conditions conditions = scenario.source().conditions();
    StoredSession whole = Workout.read(scenario.source().open());
    long end =
        Math.min(
            whole.endNanos(),
            MOST_FRAMES * Times.SECOND / Objects.requireNonNullElse(conditions.fps(), 60));
    StoredSession stored =
        new StoredSession(
            whole.header(),
            whole.events().stream().filter(event -> event.nanos() <= end).toList(),
            end);
    Workout.run(stored, conditions, luck);
    Scenario cut =
        new Scenario(
            scenario.name(),
            scenario.place(),
            stored.replacing(scenario.source(), conditions),
            scenario.checks(),
            scenario.golden());
    Workout.requirePlain(ScenarioRun.run(cut, Target.MODEL).describe());
  }
}
