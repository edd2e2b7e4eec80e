package hafensim.internal.recorder.text;

import static java.util.stream.Collectors.joining;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses fields by name, or by a pattern such as {@code clock.*}. */
public final class FieldPatterns {
  private FieldPatterns() {}

  /**
   * In the order asked for, each once. {@code frame} and {@code t} are always there, so add
   * nothing.
   */
  public static List<Field> match(List<String> patterns, Schema schema) {
    return patterns.stream()
        .flatMap(each -> match(each.strip(), schema).stream())
        .distinct()
        .toList();
  }

  /**
   * The same, but a pattern goes on meaning the fields of the first release in which it matched
   * any. So a new field breaks no golden.
   */
  public static List<Field> matchForGolden(String pattern, Schema schema) {
    List<Field> found = match(pattern.strip(), schema);
    int first = found.stream().mapToInt(Field::release).min().orElse(0);
    return found.stream().filter(field -> field.release() == first).toList();
  }

  /** Their names, with a pattern for each built-in group that is there whole. */
  public static String shorten(Collection<Field> fields) {
    return fields.stream()
        .map(
            field -> {
              List<Field> group =
                  field instanceof BuiltInField
                      ? match(field.group() + ".*", Schema.ANY_CLIENT)
                      : List.of();
              return group.size() > 1 && fields.containsAll(group)
                  ? field.group() + ".*"
                  : field.toString();
            })
        .distinct()
        .collect(joining(", "));
  }

  /** With no pattern, every field. */
  public static List<Field> matchOrAll(List<String> patterns, Schema schema) {
    return patterns.isEmpty() ? schema.fields() : match(patterns, schema);
  }

  private static List<Field> match(String pattern, Schema schema) {
    if (pattern.equals("frame") || pattern.equals("t")) {
      return List.of();
    }
    Field named =
        CellNames.isCell(pattern) ? CellNames.parse(pattern) : BuiltInField.named(pattern);
    if (named != null) {
      OwnNames.require(named, schema);
      return List.of(named);
    }
    Pattern glob = Pattern.compile(Pattern.quote(pattern).replace("*", "\\E.*\\Q"));
    List<Field> found =
        schema.fields().stream().filter(field -> glob.matcher(field.toString()).matches()).toList();
    if (!found.isEmpty()) {
      return found;
    } else if (pattern.startsWith(OwnField.PREFIX)) {
      throw OwnNames.noField(pattern, schema);
    } else if (Stream.of(BuiltInField.values())
        .map(Object::toString)
        .anyMatch(glob.asMatchPredicate())) {
      throw OwnNames.needsAClient(pattern);
    }
    List<String> known =
        schema.and(Schema.ANY_CLIENT).fields().stream()
            .flatMap(field -> Stream.of(field.toString(), field.group() + ".*"))
            .distinct()
            .toList();
    throw new BadInput(
        Suggestions.unknown("field", pattern, known) + " (`hafensim fields` lists them)");
  }
}
