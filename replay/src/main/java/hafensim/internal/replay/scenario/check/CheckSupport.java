package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides whether a client has the fields, tables, settings and rules that a check needs. */
public record CheckSupport(Provenance provenance, @Nullable Rules wanted, AcceptedSkips skips) {
  /**
   * Finds out, with no replay, whether a client can run none of a scenario's checks.
   *
   * @param idle of the client before any session
   * @param settings those that it has
   * @return what it lacks, as {@code --accept-skip} names it, or nothing if some check can run
   */
  public static List<String> lackedByEveryCheck(
      Scenario scenario, Provenance idle, Set<Setting> settings) {
    Conditions conditions = scenario.source().conditions();
    Set<Setting> lacking = Setting.newSet();
    conditions.settings().stream()
        .map(TimedSetting::change)
        .filter(change -> change.setting() != BuiltInSetting.CAMERA && !change.initial())
        .filter(change -> !settings.contains(change.setting()))
        .forEach(change -> lacking.add(change.setting()));
    CheckSupport support =
        new CheckSupport(
            new Provenance(true, idle.rules(), idle.origins(), lacking),
            conditions.rules(),
            AcceptedSkips.NONE);
    List<List<String>> lacks =
        scenario.checks().stream()
            .map(Check::expressions)
            .map(
                read ->
                    support.lacks(
                        Judgement.all(read, Expression::fields),
                        Judgement.all(read, Expression::tables),
                        Judgement.all(read, Expression::topics)))
            .toList();
    return scenario.golden() != null || lacks.contains(List.of())
        ? List.of()
        : AcceptedSkips.names(lacks.stream().flatMap(List::stream));
  }

  /** The gap of checks that need what a client lacks. Its remedy accepts the rest. */
  static Gap gap(String checks, List<String> lacks, List<String> unaccepted) {
    String who =
        lacks.stream().allMatch(AcceptedSkips::modelOnly)
            ? "only the model supports "
            : "this client does not support ";
    return Gap.of(checks, who + String.join(", ", lacks))
        .remedy(
            unaccepted.isEmpty()
                ? ""
                : "if you expect that, add --accept-skip " + String.join(",", unaccepted));
  }

  /**
   * Gives the verdict of a check, unless the client lacks something that the check needs.
   *
   * @param topics those in which a setting would matter to it
   */
  Verdict judge(
      Place place,
      String title,
      Collection<Field> fields,
      Collection<Table> tables,
      Set<Topic> topics,
      Supplier<Verdict> check) {
    List<String> lacks = lacks(fields, tables, topics);
    if (!lacks.isEmpty()) {
      List<String> unaccepted =
          AcceptedSkips.names(lacks.stream().filter(name -> !skips.accepted().contains(name)));
      List<String> spelled =
          lacks.stream()
              .map(name -> name.equals(AcceptedSkips.RULES) ? "the " + wanted + " rules" : name)
              .toList();
      return new Verdict(
          unaccepted.isEmpty() ? Verdict.Status.SKIPPED : Verdict.Status.FAILED,
          place,
          title,
          gap("this check", spelled, unaccepted).warning(),
          List.of(),
          null,
          unaccepted.isEmpty() ? AcceptedSkips.names(lacks.stream()) : unaccepted);
    }
    Verdict verdict = check.get();
    List<Field> ours = provenance.among(fields, Origin.STAND_IN);
    return ours.isEmpty() ? verdict : verdict.onStandIn("computed " + FieldPatterns.shorten(ours));
  }

  /** The names of those that the engine does not have. */
  private List<String> lacks(
      Collection<Field> fields, Collection<Table> tables, Set<Topic> topics) {
    List<Object> lacks = new ArrayList<>(provenance.among(fields, Origin.UNSUPPORTED));
    if (provenance.client()) {
      provenance.lacking().stream()
          .filter(setting -> topics.stream().anyMatch(setting::bearsOn))
          .forEach(lacks::add);
      if (wanted != null && wanted != provenance.rules()) {
        lacks.add(AcceptedSkips.RULES);
      }
    }
    tables.stream().filter(table -> !provenance.has(table)).forEach(lacks::add);
    return lacks.stream().map(Object::toString).distinct().toList();
  }
}
