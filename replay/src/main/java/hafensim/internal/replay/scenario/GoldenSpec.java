package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a scenario's golden trace keeps. */
public final class GoldenSpec {
  static final List<String> KEYS = List.of("fields", "every", "tolerance");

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
    fields = patterns.stream().flatMap(each -> match(each, schema)).distinct().toList();
    everyNanos = keys.find("every").map(Yaml::time).orElse(10 * Times.SECOND);
    if ((fields.isEmpty() && patterns.stream().noneMatch(each -> waits(each, schema)))
        || everyNanos == 0) {
      throw yaml.error("a golden needs at least one field, and an `every:` above 0s");
    }
    for (Yaml.Pair pair : keys.find("tolerance").map(Yaml::pairs).orElse(List.of())) {
      List<Field> chosen =
          match(pair.key(), schema)
              .filter(
                  field ->
                      fields.contains(field)
                          && (field.type().numeric() || field instanceof OwnField))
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

  private static Stream<Field> match(Yaml patterns, @Nullable Schema schema) {
    return Stream.of(patterns.text().split(",", -1))
        .filter(pattern -> schema != null || !pattern.strip().startsWith(OwnField.PREFIX))
        .flatMap(
            pattern ->
                patterns
                    .parse(
                        text ->
                            FieldPatterns.matchForGolden(
                                pattern, schema == null ? Schema.MODEL : schema))
                    .stream());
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
