package hafensim.internal.replay.check;

import hafensim.internal.replay.text.FieldPatterns;
import hafensim.internal.replay.text.Suggestions;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What the user accepts that a client lacks, so that a check on it is skipped and does not fail.
 *
 * @param rules whether that goes for a scenario that names another client's rules
 */
public record Skips(Set<Field> fields, Set<Setting> settings, boolean rules) {
  public static final Skips NONE = new Skips(Set.of(), Set.of(), false);
  static final String RULES = "rules";

  /** Each name is a setting, a field or a pattern of them, or {@code rules}. */
  public static Skips parse(List<String> names) {
    Set<Field> fields = EnumSet.noneOf(Field.class);
    Set<Setting> settings = EnumSet.noneOf(Setting.class);
    for (String name :
        names.stream().map(String::strip).filter(name -> !name.equals(RULES)).toList()) {
      if (name.matches(".*[.*].*")) {
        fields.addAll(FieldPatterns.match(List.of(name)));
      } else {
        settings.add(Suggestions.choose("setting", name, List.of(Setting.values())));
      }
    }
    return new Skips(fields, settings, names.stream().map(String::strip).anyMatch(RULES::equals));
  }
}
