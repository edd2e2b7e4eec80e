package hafensim.internal.replay.scenario.check;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.client.guest.link.Fault;
import hafensim.internal.replay.engine.InterfaceInputs;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Recurrence;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.GoldenSpec;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.Window;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each check of a scenario its verdict, once the replay has ended. */
final class Judgement {
  private final Scenario scenario;
  private final Target target;
  private final Watch watch;
  private final Outcome outcome;
  private final CheckSupport standing;

  /** One that no check expects, even if it is a known bug. */
  private final Outcome.@Nullable Crash unexpected;

  Judgement(Scenario scenario, Target target, Watch watch, Outcome outcome) {
    this.scenario = scenario;
    this.target = target;
    this.watch = watch;
    this.outcome = outcome;
    this.standing =
        new CheckSupport(
            outcome.provenance(), scenario.source().conditions().rules(), target.skips());
    Outcome.Crash crash = outcome.crash();
    this.unexpected =
        crash == null || crashClaims().anyMatch(claim -> CrashMonitor.expects(claim, crash))
            ? null
            : crash;
  }

  private Stream<Check.Crash> crashClaims() {
    return scenario.checks().stream()
        .map(Check::claim)
        .filter(Check.Crash.class::isInstance)
        .map(Check.Crash.class::cast);
  }

  /** In the order written, after the implied check that the client does not crash if that fails. */
  List<Verdict> ofChecks() {
    List<Verdict> verdicts = new ArrayList<>();
    if (unexpected != null && crashClaims().findAny().isEmpty()) {
      Check implied =
          new Check(
              scenario.place(),
              "the client does not crash",
              new Check.Crash(false, "", Window.WHOLE),
              Map.of(),
              Map.of("crash", "false"));
      verdicts.add(judge(implied, Monitor.of(implied.claim(), watch.evidence)));
    }
    for (int i = 0; i < scenario.checks().size(); i++) {
      verdicts.add(judge(scenario.checks().get(i), watch.monitors.get(i)));
    }
    return verdicts;
  }

  /** Adds what an update changed to the notes. */
  Verdict ofGolden(GoldenCheck golden, boolean update, List<String> notes) {
    GoldenSpec spec = golden.spec;
    return standing.judge(
        spec.place(),
        golden.title(),
        spec.fields(),
        List.of(),
        Topic.of(spec.fields()),
        () -> {
          try {
            return decide(golden, spec, update, notes);
          } catch (BadInput e) {
            return Verdict.error(e, scenario.place(), "the golden");
          }
        });
  }

  private Verdict decide(GoldenCheck golden, GoldenSpec spec, boolean update, List<String> notes) {
    for (Field field : spec.fields()) {
      for (Topic topic : Topic.of(List.of(field))) {
        if (!field.isKnownWith(outcome.topics()) && !outcome.topics().contains(topic)) {
          throw new BadInput(field + ": " + Subjects.trimmed(topic, outcome));
        }
      }
    }
    if (unexpected != null) {
      return outcome.frames() > 0 && !update && golden.differsBy(outcome.lastFrameNanos())
          ? golden.compare(watch.evidence)
          : cutOff(
              spec.place(), golden.title(), update ? "it was left as it is" : "it is not checked");
    } else if (outcome.frames() == 0) {
      throw new BadInput("no frame runs, so it would hold nothing");
    }
    watch.subjects.requireNamed(spec.fields(), outcome);
    watch.classes.require(ClassNames.of(spec.fields()), (name, why) -> spec.place().error(why));
    return update && !outcome.ending().damaged()
        ? golden.update(scenario.source().files(), outcome.stopsEarly(), notes)
        : golden.compare(watch.evidence);
  }

  private Verdict judge(Check check, Monitor monitor) {
    boolean ofCrash = check.claim() instanceof Check.Crash;
    if (ofCrash
        && outcome.crash() == null
        && outcome.gaps().stream().anyMatch(gap -> gap.what().equals(InterfaceInputs.IGNORED))) {
      return Verdict.error(
          check.place(),
          check.title(),
          "the model has no interface for these messages to crash; add --client");
    }
    if (ofCrash
        && outcome.crash() == null
        && !outcome.provenance().client()
        && !outcome.recorded().isEmpty()) {
      return Verdict.error(
          check.place(),
          check.title(),
          "the log's live client crashed, with "
              + outcome.recorded().get(0)
              + "; "
              + Recurrence.NOT_TRIED.words());
    }
    Verdict verdict =
        standing.judge(
            check.place(),
            check.title(),
            all(check.expressions(), Expression::fields),
            all(check.expressions(), Expression::tables),
            ofCrash || check.claim() instanceof Check.NoLeaks
                ? outcome.topics()
                : all(check.expressions(), Expression::topics),
            () -> decide(check, monitor));
    return ofCrash
            && outcome.crash() != null
            && outcome.crash().what().startsWith(Fault.IN_STAND_IN)
        ? verdict.onStandIn("crashed")
        : verdict;
  }

  static <T> Set<T> all(List<Expression> expressions, Function<Expression, Set<T>> part) {
    return expressions.stream()
        .flatMap(each -> part.apply(each).stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private Verdict decide(Check check, Monitor monitor) {
    try {
      monitor.conditions().forEach(condition -> Subjects.requireTopics(condition, outcome));
    } catch (BadInput e) {
      return Verdict.error(e, check.place(), check.title());
    }
    Monitor.Breach breach;
    try {
      for (Check.Condition condition : monitor.conditions()) {
        watch.subjects.requireNamed(condition);
        watch.classes.require(condition);
      }
      breach = monitor.finish(outcome);
    } catch (BadInput e) {
      // What it waited for may have been still to come, so that is no fault of the scenario's.
      return unexpected == null ? Verdict.error(e, check.place(), check.title()) : cutOff(check);
    }
    if (breach == null && unexpected != null && check.lastNanos() >= unexpected.nanos()) {
      return cutOff(check);
    }
    return breach == null ? held(check) : broken(check, breach);
  }

  private Verdict cutOff(Check check) {
    return cutOff(check.place(), check.title(), "it is not checked");
  }

  private Verdict cutOff(Place place, String title, String result) {
    String time = Times.format(requireNonNull(unexpected).nanos());
    String summary = "cut off by the client's crash at " + time + ", so " + result;
    return new Verdict(Verdict.Status.CUT_OFF, place, title, summary, List.of());
  }

  private Verdict held(Check check) {
    String known = check.known().get(target.engine());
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

  private Verdict broken(Check check, Monitor.Breach breach) {
    if (breach.unknown()) {
      return new Verdict(
          Verdict.Status.ERROR,
          check.place(),
          check.title(),
          breach.summary()
              + "; unknown is not absent, so supply what is missing, as with `resources:`",
          breach.details());
    }
    String known = check.known().get(target.engine());
    return known == null
        ? new Verdict(
            Verdict.Status.FAILED,
            check.place(),
            check.title(),
            breach.summary(),
            breach.details(),
            new Failure(check, breach.way(), breach.nanos()))
        : new Verdict(
            Verdict.Status.KNOWN,
            check.place(),
            check.title(),
            "known bug: " + known,
            // One known leak would else hide every new one.
            check.claim() instanceof Check.NoLeaks ? breach.details() : List.of());
  }
}
