package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the user accepts that a client lacks, so that a check on it is skipped and does not fail.
 *
 * @param rules whether that goes for a scenario that names another client's rules
 * @param names as the user gave them
 */
public record Skips(
    Set<Field> fields,
    Set<Table> tables,
    Set<Setting> settings,
    boolean rules,
    List<String> names) {
  public static final Skips NONE = new Skips(Set.of(), Set.of(), Set.of(), false, List.of());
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
  public static Skips parse(List<String> names) {
    Set<Field> fields = Field.newSet();
    Set<Table> tables = EnumSet.noneOf(Table.class);
    Set<Setting> settings = Setting.newSet();
    for (String name :
        names.stream()
            .map(String::strip)
            .filter(name -> !name.equals(RULES))
            .flatMap(name -> name.equals(MODEL_ONLY) ? OF_THE_MODEL.stream() : Stream.of(name))
            .toList()) {
      if (OwnField.isName(name)) {
        fields.add(new OwnField(name));
        settings.add(new OwnSetting(name));
      } else if (name.matches(".*[.*].*")) {
        fields.addAll(FieldPatterns.match(List.of(name), Schema.MODEL));
      } else {
        Object lacked =
            Suggestions.choose(
                "setting or table",
                name,
                Stream.<Object>concat(
                        Stream.of(BuiltInSetting.values()),
                        // The last two were once the model's alone, and a CI job may still name
                        // them.
                        Stream.concat(
                            Stream.of(Table.values()).filter(Table::modelOnly),
                            Stream.of(Table.PARTICLES, Table.GRIDS)))
                    .toList());
        if (lacked instanceof Table table) {
          tables.add(table);
        } else {
          settings.add((Setting) lacked);
        }
      }
    }
    return new Skips(
        fields,
        tables,
        settings,
        names.stream().map(String::strip).anyMatch(RULES::equals),
        List.copyOf(names));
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
