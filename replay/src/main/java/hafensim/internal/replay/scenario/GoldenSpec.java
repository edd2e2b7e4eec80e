package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a scenario's golden trace keeps. */
public final class GoldenSpec {
  static final List<String> KEYS = List.of("fields", "every", "tolerance");

  /** A name that only a profile can give: a field's, or a column's. */
  private static final Pattern OWN = Pattern.compile("(^\\s*|\\)\\.)my\\.");

  private final Yaml yaml;
  private final Path file;
  private final List<Field> fields;
  private final long everyNanos;
  private final Map<Field, Double> tolerances = Field.newMap();

  /** With no schema, the {@code my.} patterns are left for {@link #in}. */
  GoldenSpec(Yaml yaml, Path file, @Nullable Schema schema) {
    this.yaml = yaml;
    this.file = file;
    Keys keys = yaml.keys(KEYS);
    List<Yaml> patterns = keys.get("fields").list();
    fields = match(patterns, schema).distinct().toList();
    everyNanos = keys.find("every").map(Yaml::time).orElse(10 * Times.SECOND);
    if ((fields.isEmpty() && patterns.stream().noneMatch(each -> waits(each, schema)))
        || everyNanos == 0) {
      throw yaml.error("a golden needs at least one field, and an `every:` above 0s");
    }
    for (Yaml.Pair pair : keys.find("tolerance").map(Yaml::pairs).orElse(List.of())) {
      List<Field> chosen =
          match(List.of(pair.key()), schema)
              .filter(
                  field ->
                      fields.contains(field)
                          && (field.type().numeric() || field.type() == Field.Type.OWN))
              .toList();
      if ((chosen.isEmpty() && !waits(pair.key(), schema)) || pair.value().number() < 0) {
        throw pair.key()
            .error("a tolerance is 0 or more, for a number that is among the golden's fields");
      }
      chosen.forEach(field -> tolerances.put(field, pair.value().number()));
    }
  }

  private static boolean waits(Yaml patterns, @Nullable Schema schema) {
    return schema == null && patterns.text().contains(OwnField.PREFIX);
  }

  private static Stream<Field> match(List<Yaml> items, @Nullable Schema schema) {
    List<Field> found = new ArrayList<>();
    for (Iterator<Yaml> rest = items.iterator(); rest.hasNext(); ) {
      Yaml item = rest.next();
      String text = item.text();
      // In [overlay(7, 1).shown], YAML takes the comma for the end of an item.
      while (text.lastIndexOf('(') > text.lastIndexOf(')') && rest.hasNext()) {
        text += "," + rest.next().text();
      }
      // A golden's rows are parted by spaces, so its names have none.
      for (String pattern :
          text.replaceAll("(?<=[(,])\\s+|\\s+(?=[(),.])", "").split(CellNames.SEPARATOR, -1)) {
        if (schema != null || !OWN.matcher(pattern).find()) {
          found.addAll(
              item.parse(
                  whole ->
                      FieldPatterns.matchForGolden(
                          pattern, schema == null ? Schema.ANY_CLIENT : schema)));
        }
      }
    }
    return found.stream();
  }

  /** With the client's own fields that it names. */
  public GoldenSpec in(Schema schema) {
    return new GoldenSpec(yaml, file, schema);
  }

  public Place place() {
    return yaml.place();
  }

  public Path file() {
    return file;
  }

  public List<Field> fields() {
    return fields;
  }

  public long everyNanos() {
    return everyNanos;
  }

  /** How far each of some fields may be from its golden. */
  public Map<Field, Double> tolerances() {
    return tolerances;
  }
}
