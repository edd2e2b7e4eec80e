package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.toSet;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The value of {@code --accept-skip}. A check that needs one of these is skipped on a client that
 * lacks it, where it would otherwise fail.
 *
 * @param accepted the fields, tables and settings by name, and {@code rules}
 * @param names as the user gave them, with patterns
 */
public record AcceptedSkips(Set<String> accepted, List<String> names) {
  public static final AcceptedSkips NONE = new AcceptedSkips(Set.of(), List.of());

  /** Stands for a scenario that names another client's rules. */
  static final String RULES = "rules";

  /** Stands for all that cannot be driven or read in any client. */
  static final String MODEL_ONLY = "model-only";

  private static final List<String> OF_THE_MODEL =
      Stream.of(
              Stream.of(BuiltInField.MAP_INDOORS),
              Stream.of(BuiltInSetting.values()).filter(BuiltInSetting::modelOnly),
              Stream.of(Table.values()).filter(Table::modelOnly))
          .flatMap(names -> names.map(Object::toString))
          .toList();

  /**
   * Each name is a setting, a table, a field or a pattern of them, {@code rules} or {@code
   * model-only}.
   */
  public static AcceptedSkips parse(List<String> names) {
    return new AcceptedSkips(
        names.stream()
            .map(String::strip)
            .flatMap(AcceptedSkips::expand)
            .map(Object::toString)
            .collect(toSet()),
        List.copyOf(names));
  }

  private static Stream<?> expand(String name) {
    if (name.equals(MODEL_ONLY)) {
      return OF_THE_MODEL.stream();
    } else if (name.equals(RULES) || OwnField.isName(name)) {
      return Stream.of(name);
    } else if (name.matches(".*[.*].*")) {
      return FieldPatterns.match(List.of(name), Schema.ANY_CLIENT).stream();
    }
    List<Object> known = new ArrayList<>(List.of(BuiltInSetting.values()));
    Stream.of(Table.values()).filter(Table::modelOnly).forEach(known::add);
    // These were once the model's alone, and a CI job may still name them.
    known.addAll(List.of(Table.PARTICLES, Table.GRIDS, Table.MOVES));
    return Stream.of(Suggestions.choose("setting or table", name, known));
  }

  /** As a command line has them, after a space. */
  public String options() {
    return names.isEmpty() ? "" : " --accept-skip " + Plain.argument(String.join(",", names));
  }

  /** The fewest names that accept the lack of these fields, tables and settings. */
  static List<String> names(Stream<String> lacked) {
    return lacked.map(name -> modelOnly(name) ? MODEL_ONLY : name).distinct().toList();
  }

  /** Whether no client has the field, table or setting of that name. */
  static boolean modelOnly(String name) {
    return OF_THE_MODEL.contains(name);
  }
}
