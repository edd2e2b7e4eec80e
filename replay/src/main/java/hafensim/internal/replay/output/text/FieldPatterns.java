package hafensim.internal.replay.output.text;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses fields by name, or by a pattern such as {@code clock.*}. */
public final class FieldPatterns {
  private FieldPatterns() {}

  /**
   * In the order asked for, each once. {@code frame} and {@code t} are always there, so add
   * nothing.
   */
  public static List<Field> match(List<String> patterns) {
    Set<Field> fields = new LinkedHashSet<>();
    for (String pattern : patterns) {
      fields.addAll(match(pattern.strip()));
    }
    return List.copyOf(fields);
  }

  /**
   * The same, but a pattern that matches any of the first release's fields goes on meaning those
   * alone. So a new field breaks no golden.
   */
  public static List<Field> matchForGolden(List<String> patterns) {
    return patterns.stream()
        .map(pattern -> match(pattern.strip()))
        .flatMap(
            found ->
                found.stream()
                    .filter(field -> field.original() || found.stream().noneMatch(Field::original)))
        .distinct()
        .toList();
  }

  /** Their names, with a pattern for each group that is there whole. */
  public static String shorten(Collection<Field> fields) {
    return fields.stream()
        .map(
            field -> {
              List<Field> group = match(field.group() + ".*");
              return group.size() > 1 && fields.containsAll(group)
                  ? field.group() + ".*"
                  : field.toString();
            })
        .distinct()
        .collect(joining(", "));
  }

  /** With no pattern, every field. */
  public static List<Field> matchOrAll(List<String> patterns) {
    return patterns.isEmpty() ? List.of(Field.values()) : match(patterns);
  }

  private static List<Field> match(String pattern) {
    List<Field> found = new ArrayList<>();
    if (pattern.equals("frame") || pattern.equals("t")) {
      return found;
    }
    Field named = Field.named(pattern);
    if (named != null) {
      return List.of(named);
    }
    Pattern glob = Pattern.compile(Pattern.quote(pattern).replace("*", "\\E.*\\Q"));
    Set<String> known = new LinkedHashSet<>();
    for (Field field : Field.values()) {
      String name = field.toString();
      known.add(name);
      known.add(name.substring(0, name.indexOf('.')) + ".*");
      if (glob.matcher(name).matches()) {
        found.add(field);
      }
    }
    if (found.isEmpty()) {
      throw new BadInput(
          Suggestions.unknown("field", pattern, known) + " (`hafensim fields` lists them)");
    }
    return found;
  }
}
