package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How far a replay can answer for a check, given whose code computed what the check reads. */
record CheckSupport(Provenance provenance, @Nullable Rules wanted, Skips skips) {
  /**
   * Gives the verdict of a check, unless the client lacks something that it leans on.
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
    Map<String, Boolean> lacks = lacks(fields, tables, topics);
    if (!lacks.isEmpty()) {
      List<String> unaccepted =
          Skips.names(
              lacks.keySet().stream().filter(name -> Boolean.FALSE.equals(lacks.get(name))));
      String summary =
          (lacks.keySet().stream().allMatch(Skips::modelOnly)
                  ? "only the model supports "
                  : "this client does not support ")
              + String.join(", ", lacks.keySet()).replace(Skips.RULES, "the " + wanted + " rules");
      return unaccepted.isEmpty()
          ? new Verdict(
              Verdict.Status.SKIPPED,
              place,
              title,
              "skipped, since " + summary,
              List.of(),
              null,
              Skips.names(lacks.keySet().stream()))
          : new Verdict(
              Verdict.Status.FAILED,
              place,
              title,
              summary + "; if you expect that, add --accept-skip " + String.join(",", unaccepted),
              List.of(),
              null,
              unaccepted);
    }
    Verdict verdict = check.get();
    List<Field> ours = provenance.among(fields, Origin.STAND_IN);
    return ours.isEmpty() ? verdict : verdict.onStandIn("computed " + FieldPatterns.shorten(ours));
  }

  /** By name, whether the user has accepted it. */
  Map<String, Boolean> lacks(
      Collection<Field> fields, Collection<Table> tables, Set<Topic> topics) {
    Map<String, Boolean> lacks = new LinkedHashMap<>();
    provenance
        .among(fields, Origin.UNSUPPORTED)
        .forEach(field -> lacks.put(field.toString(), skips.fields().contains(field)));
    provenance.lacking().stream()
        .filter(setting -> provenance.client() && topics.stream().anyMatch(setting::bearsOn))
        .forEach(setting -> lacks.put(setting.toString(), skips.settings().contains(setting)));
    if (provenance.client() && wanted != null && wanted != provenance.rules()) {
      lacks.put(Skips.RULES, skips.rules());
    }
    tables.stream()
        .filter(table -> !provenance.has(table))
        .forEach(table -> lacks.put(table.toString(), skips.tables().contains(table)));
    return lacks;
  }
}
