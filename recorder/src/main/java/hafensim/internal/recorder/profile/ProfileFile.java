package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.log.ClientOption;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.OwnSetting;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One profile file as it is written. Its lines add to those of the files that were read before it.
 */
final class ProfileFile {
  static final String NEEDS = "fields, settings or at least a name";

  /** Nothing reads the last one, since a replay sees what the map view does. */
  private static final List<String> KEYS =
      List.of(
          "name",
          "has",
          "rules",
          "jvm",
          "resources",
          "files",
          "setup",
          "fields",
          "settings",
          "objects",
          "actions",
          "hooks",
          "noWeather");

  private static final List<String> SETTING_KEYS = List.of("read", "write", "neutral", "affects");

  private static final String OWN_NAME =
      "my. and one word of up to 64 letters, digits and _, such as my.ambient";

  private final Keys keys;
  private final Path location;
  private final boolean optional;

  /**
   * Reads its keys.
   *
   * @param location the file that its paths are relative to
   * @param optional whether a client may lack what its lines name
   */
  ProfileFile(Yaml root, Path location, boolean optional) {
    this.location = location;
    this.keys = root.keys(KEYS);
    this.optional = optional;
  }

  /** The classes or fields by which its client is known. One is enough. */
  List<Yaml> signs() {
    return keys.list("has");
  }

  Profile addTo(Profile base) {
    return new Profile(
        keys.find("name").map(Yaml::text).orElse(base.name()),
        keys.find("rules").map(ProfileFile::rules).orElse(base.rules()),
        Profile.joined(base.jvm(), keys.list("jvm").stream().map(ProfileFile::flag).toList()),
        Profile.joined(base.resources(), keys.list("resources").stream().map(this::named).toList()),
        Profile.joined(base.setup(), statements(keys.list("setup"))),
        Profile.joined(base.fields(), entries("fields", key -> field(key, base), this::path)),
        Profile.joined(base.settings(), settings()),
        Profile.joined(
            base.objects(),
            entries("objects", key -> new OwnField(ownName("column", key)), this::path)),
        Profile.joined(
            base.actions(), entries("actions", key -> ownName("action", key), this::action)),
        Profile.joined(base.files(), keys.list("files").stream().map(this::ownFile).toList()),
        Profile.joined(base.hooks(), hooks()));
  }

  Map<ForkHook, Line> hooks() {
    return entries("hooks", ProfileFile::hook, this::method);
  }

  private static ForkHook hook(Yaml key) {
    return key.parse(text -> Suggestions.choose("hook", text, List.of(ForkHook.values())));
  }

  private Line method(Yaml value) {
    if (!value.text().matches("[\\w$.]+\\.[\\w$]+")) {
      throw value.error("name a method after its class, with no brackets, as in haven.Gob.refresh");
    }
    return new Line(value.place(0), value.text(), optional);
  }

  private Profile.NamedPath named(Yaml value) {
    return new Profile.NamedPath(value.pathBeside(location), value.place());
  }

  private Line ownFile(Yaml value) {
    if (!value.text().matches("[^/\\\\:]+") || value.text().matches("\\.+")) {
      throw value.error("name a file or a folder that lies beside the client's jar, with no path");
    }
    return new Line(value.place(0), value.text(), optional);
  }

  private static Rules rules(Yaml value) {
    return value.parse(text -> Suggestions.choose("rules", text, List.of(Rules.values())));
  }

  private static String flag(Yaml value) {
    if (!value.text().startsWith("-")) {
      throw value.error("a JVM's flag starts with -, and is one word, as in --add-opens=A/B=C");
    }
    return value.text();
  }

  private <K, V> Map<K, V> entries(String section, Function<Yaml, K> key, Function<Yaml, V> value) {
    // One whose lines are all comments is no mistake.
    List<Yaml.Pair> pairs =
        keys.find(section).filter(yaml -> !yaml.isEmpty()).map(Yaml::pairs).orElse(List.of());
    if (pairs.size() > ClientOption.MOST / 2) {
      throw keys.get(section).error("this has more than the limit of " + ClientOption.MOST / 2);
    }
    Map<K, V> entries = new LinkedHashMap<>();
    pairs.forEach(pair -> entries.put(key.apply(pair.key()), value.apply(pair.value())));
    return entries;
  }

  /** The first profile says which built-in fields a client keeps. The rest are worked out. */
  private static Field field(Yaml key, Profile base) {
    Field field = Field.named(key.text());
    if (field == null) {
      throw key.error(badName("field", key.text()));
    } else if (!(field instanceof OwnField || base.fields().isEmpty())
        && !base.fields().containsKey(field)) {
      throw key.error("hafensim works " + field + " out by itself; give yours a name in my.");
    }
    return field;
  }

  private static Setting setting(Yaml key) {
    Setting setting = Setting.named(key.text());
    if (setting == null) {
      throw key.error(badName("setting", key.text()));
    } else if (setting instanceof BuiltInSetting builtIn && builtIn.modelOnly()) {
      throw key.error("only the model can be given " + setting + "; give yours a name in my.");
    }
    return setting;
  }

  private static String badName(String what, String name) {
    return "'" + name + "' is not a built-in " + what + "; your own is " + OWN_NAME;
  }

  private static String ownName(String what, Yaml key) {
    if (!OwnField.isName(key.text())) {
      throw key.error("the name of your " + what + " has to be " + OWN_NAME);
    }
    return key.text();
  }

  private List<Line> action(Yaml value) {
    List<Line> lines = value.isEmpty() ? List.of() : statements(value.list());
    if (lines.isEmpty()) {
      throw value.error("an action needs a statement, or a list of them");
    }
    return lines;
  }

  private Map<Setting, Profile.Option> settings() {
    Map<Setting, Profile.Option> settings = new LinkedHashMap<>();
    entries("settings", ProfileFile::setting, value -> value)
        .forEach((setting, value) -> settings.put(setting, option(setting, value)));
    return settings;
  }

  private Profile.Option option(Setting setting, Yaml value) {
    if (value.isScalar()) {
      throw value.error("a setting has keys, as in {read: " + value.text() + "}");
    }
    Keys parts = value.keys(SETTING_KEYS);
    Line read = path(parts.get("read"));
    if (!parts.has("write") && !PathParser.path(read).endsInField()) {
      throw value.error("`read:` ends in a call, which cannot be assigned, so this needs `write:`");
    }
    List<Line> write = statements(parts.list("write"));
    if (setting instanceof OwnSetting own && parts.has("affects")) {
      Datum neutral =
          parts.find("neutral").map(each -> each.parse(Literals::ownValue)).orElse(Datum.ABSENT);
      List<Field> affects =
          parts.list("affects").stream()
              .flatMap(
                  each ->
                      each
                          .parse(text -> FieldPatterns.match(List.of(text), Schema.ANY_CLIENT))
                          .stream())
              .toList();
      if (!affects.stream().allMatch(BuiltInField.class::isInstance)) {
        throw parts
            .get("affects")
            .error("name whole fields here, such as gobs.count, and no single thing");
      }
      return new Profile.Option(read, write, new ClientOption(own, neutral, affects));
    }
    parts.forbid(List.of("neutral", "affects"), "is for a my. setting that has `affects:`");
    return new Profile.Option(read, write, null);
  }

  private Line path(Yaml value) {
    Line line = new Line(value.place(0), value.text(), optional);
    PathParser.path(line);
    return line;
  }

  private List<Line> statements(List<Yaml> values) {
    List<Line> lines =
        values.stream().map(value -> new Line(value.place(0), value.text(), optional)).toList();
    lines.forEach(PathParser::statement);
    return lines;
  }
}
