package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Provenance;
import java.util.List;
import java.util.Set;

/** Tells with no replay that a client can be held to nothing in a scenario. */
public final class Needs {
  private Needs() {}

  /**
   * What the client lacks, if each check needs some of it. Otherwise it is empty.
   *
   * @param idle of the client before any session
   * @param settings those that it has
   */
  public static List<String> unmet(Scenario scenario, Provenance idle, Set<Setting> settings) {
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
            Skips.NONE);
    List<Set<String>> lacks =
        scenario.checks().stream()
            .map(Check::expressions)
            .map(
                read ->
                    support
                        .lacks(
                            Judgement.all(read, Expression::fields),
                            Judgement.all(read, Expression::tables),
                            Judgement.all(read, Expression::topics))
                        .keySet())
            .toList();
    return scenario.golden() != null || lacks.stream().anyMatch(Set::isEmpty)
        ? List.of()
        : Skips.names(lacks.stream().flatMap(Set::stream));
  }
}
