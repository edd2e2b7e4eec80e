package hafensim.internal.replay.check;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.expr.Expression;
import hafensim.internal.replay.guest.Fault;
import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.GoldenSpec;
import hafensim.internal.replay.scenario.Misplaced;
import hafensim.internal.replay.scenario.Place;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.Window;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Replays one scenario once, and gives a verdict on each of its checks. */
public final class ScenarioRun {

  /** The title of the verdict that comes first if the log is damaged. */
  public static final String DAMAGED = "the log";

  private final Scenario scenario;
  private final Target target;
  private final Watch watch;
  private final List<String> notes = new ArrayList<>();

  private ScenarioRun(Scenario scenario, Target target) {
    this.target = target;
    this.scenario = scenario;
    this.watch = new Watch(scenario, target);
  }

  /**
   * Runs a file, unless its scenario's name is not wanted. Any fault of the file is in the result.
   */
  public static Optional<Result> run(
      Path file, Predicate<String> wanted, Target target, boolean update) {
    Place place = new Place(file, 1, 1);
    String name = String.valueOf(file.getFileName());
    try {
      Scenario scenario = Scenario.read(file);
      name = scenario.name();
      return wanted.test(name) || wanted.test(place.path())
          ? Optional.of(new ScenarioRun(scenario, target).run(update))
          : Optional.empty();
    } catch (BadInput e) {
      return Optional.of(
          new Result(place, name, List.of(error(e, place, "the scenario")), List.of()));
    }
  }

  /**
   * Runs one that has been read, and updates nothing. Throws {@link BadInput} if it cannot be
   * replayed.
   */
  public static Result run(Scenario scenario, Target target) {
    return new ScenarioRun(scenario, target).run(false);
  }

  private static Verdict error(BadInput e, Place place, String title) {
    return e instanceof Misplaced placed
        ? Verdict.error(placed.place(), title, placed.why())
        : Verdict.error(place, title, String.valueOf(e.getMessage()));
  }

  private Result run(boolean update) {
    List<Check> checks = scenario.checks();
    GoldenCheck golden = watch.golden;
    if (checks.isEmpty() && golden == null) {
      throw scenario
          .place()
          .error("it checks nothing, so it cannot fail; add `expect:` or `golden:`");
    }
    Outcome outcome = scenario.source().through(target.client()).replay(Frame.END, watch);
    outcome.ending().losses().forEach(loss -> notes.add("warning: " + loss.text()));

    List<Verdict> verdicts = new ArrayList<>();
    if (outcome.ending().damaged()) {
      verdicts.add(
          Verdict.error(scenario.place(), DAMAGED, "it is damaged, so no check can pass on it"));
    }
    for (int i = 0; i < checks.size(); i++) {
      verdicts.add(judge(checks.get(i), watch.monitors.get(i), outcome));
    }
    if (outcome.crash() != null
        && checks.stream()
            .noneMatch(check -> check.claim() instanceof Check.Crash crash && crash.expected())) {
      // What the crash cut off is no fault of the scenario's.
      verdicts.removeIf(
          verdict -> verdict.status() == Verdict.Status.ERROR && !outcome.ending().damaged());
      if (checks.stream().noneMatch(check -> check.claim() instanceof Check.Crash)) {
        Check implied =
            new Check(
                scenario.place(),
                "the client does not crash",
                new Check.Crash(false, "", Window.WHOLE),
                Map.of(),
                Map.of("crash", "false"));
        verdicts.add(0, judge(implied, Monitor.of(implied.claim(), watch.evidence), outcome));
      }
    }
    if (golden != null) {
      GoldenSpec spec = requireNonNull(scenario.golden());
      verdicts.add(
          standing(outcome)
              .judge(
                  spec.place(),
                  golden.title(),
                  spec.fields(),
                  List.of(),
                  Topic.of(spec.fields()),
                  () -> judgeGolden(golden, update && !outcome.ending().damaged(), outcome)));
    }
    if (!outcome
        .provenance()
        .among(all(watch.expressions, Expression::fields), Origin.OVER_STAND_INS)
        .isEmpty()) {
      notes.add(
          "note: the client kept the overlays, but our stand-in sprites said when each had played"
              + " out");
    }
    // An absent value fails any check that leans on it, so only then, or in a golden, does it
    // matter.
    boolean absenceMatters = golden != null || verdicts.stream().anyMatch(Verdict::bad);
    outcome.caveats().stream()
        .filter(
            caveat -> caveat.warning() && (absenceMatters || caveat.kind() != Caveat.Kind.UNSEEN))
        .forEach(caveat -> notes.add("warning: " + caveat.text()));
    return new Result(scenario.place(), scenario.name(), verdicts, notes);
  }

  private Verdict judgeGolden(GoldenCheck check, boolean update, Outcome outcome) {
    try {
      if (outcome.frames() == 0) {
        throw new BadInput("no frame runs, so it would hold nothing");
      }
      for (Field field : requireNonNull(scenario.golden()).fields()) {
        if (!outcome.topics().contains(field.topic())) {
          throw new BadInput(field + ": " + Watch.trimmed(field.topic()));
        }
      }
      return update
          ? check.update(scenario.source().files(), notes)
          : check.compare(watch.evidence);
    } catch (BadInput e) {
      return error(e, scenario.place(), "the golden");
    }
  }

  private Standing standing(Outcome outcome) {
    return new Standing(
        outcome.provenance(), scenario.source().conditions().rules(), target.skips());
  }

  private Verdict judge(Check check, Monitor monitor, Outcome outcome) {
    List<Expression> reading =
        monitor.conditions().stream().map(Check.Condition::expression).toList();
    boolean ofCrash = check.claim() instanceof Check.Crash;
    Verdict verdict =
        standing(outcome)
            .judge(
                check.place(),
                check.title(),
                all(reading, Expression::fields),
                all(reading, Expression::tables),
                ofCrash ? outcome.topics() : all(reading, Expression::topics),
                () -> decide(check, monitor, outcome));
    return ofCrash
            && outcome.crash() != null
            && outcome.crash().what().startsWith(Fault.IN_STAND_IN)
        ? verdict.onStandIn("crashed")
        : verdict;
  }

  private static <T> Set<T> all(List<Expression> expressions, Function<Expression, Set<T>> part) {
    return expressions.stream()
        .flatMap(each -> part.apply(each).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private Verdict decide(Check check, Monitor monitor, Outcome outcome) {
    Monitor.Breach breach;
    try {
      monitor.conditions().forEach(condition -> watch.checkSubjects(condition, outcome));
      breach = monitor.finish(outcome);
    } catch (BadInput e) {
      return error(e, check.place(), check.title());
    }
    String known = check.known().get(target.engine());
    if (breach == null) {
      return known == null
          ? new Verdict(Verdict.Status.PASSED, check.place(), check.title(), "", List.of())
          : new Verdict(
              Verdict.Status.FAILED,
              check.place(),
              check.title(),
              "it passes now, though it is known to fail ("
                  + known
                  + "); if that is fixed, remove `known:`",
              List.of());
    }
    return known == null
        ? new Verdict(
            Verdict.Status.FAILED,
            check.place(),
            check.title(),
            breach.summary(),
            breach.details(),
            new Failure(check, breach.way(), breach.nanos()))
        : new Verdict(
            Verdict.Status.KNOWN, check.place(), check.title(), "known bug: " + known, List.of());
  }
}
