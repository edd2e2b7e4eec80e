package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.log.ClientOption;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields, settings and hooks that are particular to one client. Its maps keep the order in
 * which the lines were written.
 *
 * @param jvm flags for the client's JVM in a replay
 * @param resources the folders and jars whose code may run in a replay
 * @param setup statements that a replay runs before the session
 * @param objects the columns that it adds to the table of objects
 * @param actions the statements of each, of which there is at least one
 * @param files those that the client reads from its own folder, of which a replay gets copies
 */
public record Profile(
    String name,
    Rules rules,
    List<String> jvm,
    List<NamedPath> resources,
    List<Line> setup,
    Map<Field, Line> fields,
    Map<Setting, Option> settings,
    Map<OwnField, Line> objects,
    Map<String, List<Line>> actions,
    List<Line> files,
    Map<ForkHook, Line> hooks) {
  /** The name that is looked for at the root of a client's classpath. */
  public static final String FILE_NAME = "hafensim-profile.yaml";

  static final Profile EMPTY =
      new Profile(
          "",
          Rules.UPSTREAM,
          List.of(),
          List.of(),
          List.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          Map.of(),
          List.of(),
          Map.of());

  /**
   * How a client keeps a setting.
   *
   * @param write none if the field that is read is assigned
   * @param effect null if it is built in, or changes no field that the model has
   */
  public record Option(Line read, List<Line> write, @Nullable ClientOption effect) {}

  /**
   * A path, and where the profile names it. It need not exist where the agent reads the profile.
   */
  public record NamedPath(Path path, Place place) {
    /** Throws a {@code Misplaced} if it is not there. */
    public Path existing() {
      if (!Files.exists(path)) {
        throw place.error(
            "there is no "
                + path
                + "; a path is relative to the profile"
                + Suggestions.neighbour(path));
      }
      return path;
    }
  }

  public Schema schema() {
    return new Schema(
        true,
        only(OwnField.class, fields.keySet()),
        only(OwnSetting.class, settings.keySet()),
        List.copyOf(objects.keySet()),
        List.copyOf(actions.keySet()));
  }

  private static <T> List<T> only(Class<T> kind, Collection<?> all) {
    return all.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** What a log says of the options, for a replay that has no profile. */
  public List<ClientOption> effects() {
    return settings.values().stream().map(Option::effect).filter(Objects::nonNull).toList();
  }

  static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** An entry of the second takes the place of the first's. */
  static <K, V> Map<K, V> joined(Map<K, V> first, Map<K, V> second) {
    Map<K, V> all = new LinkedHashMap<>(first);
    all.putAll(second);
    return all;
  }
}
