package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Recurrence;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Replays one scenario once, and gives a verdict on each of its checks. */
public final class ScenarioRun {

  /** The title of the verdict that comes first if the log is damaged. */
  public static final String DAMAGED = "the log";

  private ScenarioRun() {}

  /**
   * Runs a file, unless its scenario's name is not wanted. Any fault of the file is in the result.
   */
  public static Optional<Result> run(
      Path file, Predicate<String> wanted, Target target, boolean update) {
    long began = System.nanoTime();
    Place place = new Place(file, 1, 1);
    String name = String.valueOf(file.getFileName());
    try {
      Scenario scenario = Scenario.read(file);
      name = scenario.name();
      return wanted.test(name) || wanted.test(place.path())
          ? Optional.of(run(scenario, target, update, began))
          : Optional.empty();
    } catch (BadInput e) {
      List<Verdict> verdicts = List.of(Verdict.error(e, place, "the scenario"));
      return Optional.of(
          new Result(place, name, verdicts, List.of(), Gaps.NONE, false, since(began)));
    }
  }

  /** Whether its path or its scenario's name is wanted. */
  public static boolean isWanted(Path file, Predicate<String> wanted) {
    try {
      return wanted.test(new Place(file, 1, 1).path()) || wanted.test(Scenario.read(file).name());
    } catch (BadInput unreadable) {
      // The shard that has this file tells why.
      return false;
    }
  }

  /**
   * Runs one that has been read, and updates nothing. Throws {@link BadInput} if it cannot be
   * replayed.
   */
  public static Result run(Scenario scenario, Target target) {
    return run(scenario, target, false, System.nanoTime());
  }

  private static Result run(Scenario scenario, Target target, boolean update, long began) {
    if (scenario.checks().isEmpty() && scenario.golden() == null) {
      throw scenario
          .place()
          .error("it checks nothing, so it cannot fail; add `expect:` or `golden:`");
    }
    Schema schema = target.schema();
    for (Check check : scenario.checks()) {
      try {
        check.expressions().forEach(expression -> expression.requireIn(schema));
      } catch (BadInput e) {
        throw check.place().error(String.valueOf(e.getMessage()));
      }
    }
    Watch watch = new Watch(scenario, target);
    Outcome outcome = scenario.source().through(target.client()).replay(Frame.END, watch);
    for (Gap gap : outcome.gaps()) {
      if (gap.kind() == Gap.Kind.BLOCKED) {
        throw scenario.place().error("cannot tell " + gap);
      }
    }
    List<Verdict> verdicts = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    if (outcome.ending().damaged()) {
      verdicts.add(
          Verdict.error(scenario.place(), DAMAGED, "it is damaged, so no check can pass on it"));
    }
    Judgement judgement = new Judgement(scenario, target, watch, outcome);
    verdicts.addAll(judgement.ofChecks());
    if (watch.golden != null) {
      verdicts.add(judgement.ofGolden(watch.golden, update, notes));
    }
    Set<Field> read = Judgement.all(watch.expressions, Expression::fields);
    if (!outcome.provenance().among(read, Origin.OVER_STAND_INS).isEmpty()) {
      notes.add(
          "note: the client kept the overlays, but our stand-in sprites said when each had played"
              + " out");
    }
    outcome.recorded().stream()
        .filter(crash -> Recurrence.of(crash, outcome) == Recurrence.NONE)
        .limit(1)
        .forEach(
            crash ->
                notes.add(
                    "note: the log's crash, "
                        + crash
                        + ", did not recur; that shows a fix only if this fails on the build that"
                        + " crashed"));
    boolean unknownMatters = watch.golden != null || verdicts.stream().anyMatch(Verdict::bad);
    Gaps gaps = ScenarioGaps.of(scenario, watch, outcome);
    // These explain a result, but do not limit it.
    List<Gap> warnings = new ArrayList<>(outcome.gaps(Gap.Kind.INEXACT));
    if (unknownMatters) {
      warnings.addAll(outcome.gaps(Gap.Kind.UNKNOWN));
    }
    if (verdicts.stream().allMatch(verdict -> verdict.lacks().isEmpty())) {
      warnings.addAll(Gaps.ofSettings(outcome, schema.fields()).all());
    }
    warnings.removeAll(gaps.all());
    warnings.forEach(gap -> notes.add("warning: " + gap.warning()));
    boolean narrowed =
        outcome
            .only()
            .scope()
            .gap()
            .filter(outcome.gaps()::contains)
            .filter(gap -> !gaps.all().contains(gap))
            .isPresent();
    return new Result(
        scenario.place(), scenario.name(), verdicts, notes, gaps, narrowed, since(began));
  }

  private static Duration since(long began) {
    return Duration.ofNanos(System.nanoTime() - began);
  }
}
