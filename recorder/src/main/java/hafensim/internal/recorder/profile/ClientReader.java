package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.profile.PathCompiler.Use;
import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A profile, compiled once for one client. A line that does not fit the client is left out. */
public final class ClientReader {
  public final Profile profile;

  /** Of the lines that were left out, but for the optional ones. */
  public final List<Misplaced> mistakes = new ArrayList<>();

  private final Subject client;
  private final Map<Field, ClientValue> fields = new LinkedHashMap<>();
  private final Map<Setting, ClientSetting> settings = new LinkedHashMap<>();
  private final Map<OwnField, ClientValue> columns = new LinkedHashMap<>();
  private final Map<String, ClientAction> actions = new LinkedHashMap<>();

  private @Nullable ThrownByClient setUpCrash;

  private ClientReader(Profile profile, Subject client, Consumer<Misplaced> onMistake) {
    this.profile = profile;
    this.client = client;
    fitAll(
        profile.fields(),
        fields,
        line -> line,
        (field, line) -> new ClientValue(client, line, Use.READ, field.type(), onMistake));
    fitAll(
        profile.settings(),
        settings,
        Profile.Option::read,
        (setting, option) -> new ClientSetting(client, setting, option, onMistake));
    if (!client.isRecorded()) {
      fitAll(
          profile.objects(),
          columns,
          line -> line,
          (column, line) -> new ClientValue(client, line, Use.OBJECT, column.type(), onMistake));
      fitAll(
          profile.actions(),
          actions,
          lines -> lines.get(0),
          (name, lines) -> new ClientAction(client, lines));
    }
  }

  /**
   * For the agent. It gives no text and nothing of the interface, and has no columns or actions.
   *
   * @param onMistake takes a mistake that shows only when its line runs
   */
  public static ClientReader recording(
      Profile profile, ClassLoader loader, Consumer<Misplaced> onMistake) {
    return new ClientReader(profile, new Subject(loader, null), onMistake);
  }

  /** For a replay. A mistake that shows only when its line runs is thrown. */
  public static ClientReader replaying(Profile profile, ClassLoader loader, Screen screen) {
    return new ClientReader(
        profile,
        new Subject(loader, screen),
        mistake -> {
          throw ThrownByClient.orElse(mistake);
        });
  }

  private <K, V, T> void fitAll(
      Map<K, V> written, Map<K, T> fitted, Function<V, Line> line, BiFunction<K, V, T> compile) {
    written.forEach(
        (key, value) ->
            fitted.compute(
                key, (same, none) -> fit(line.apply(value), () -> compile.apply(key, value))));
  }

  private <T> @Nullable T fit(Line line, Supplier<T> compiled) {
    try {
      return compiled.get();
    } catch (Misplaced e) {
      if (!line.optional()) {
        mistakes.add(e);
      }
      return null;
    }
  }

  /** Runs the profile's {@code setup}, up to any crash. Gives the lines that ran. */
  public List<Line> setUp() {
    List<Line> done = new ArrayList<>();
    for (Line line : profile.setup()) {
      Code code = fit(line, () -> PathCompiler.compile(client, line, Use.SETUP));
      if (code != null) {
        try {
          code.in(new Scope(null));
          done.add(line);
        } catch (RuntimeException
            | ExceptionInInitializerError
            | AssertionError
            | StackOverflowError e) {
          Misplaced mistake = LineTrials.mistake(line, e);
          if (ThrownByClient.orElse(mistake) instanceof ThrownByClient crash) {
            setUpCrash = crash;
            break;
          } else if (line.optional()) {
            throw e;
          }
          mistakes.add(mistake);
        }
      }
    }
    return done;
  }

  /** A crash belongs to a session, so one in {@link #setUp} is thrown from its first step. */
  public void throwIfSetUpCrashed() {
    if (setUpCrash != null) {
      throw setUpCrash;
    }
  }

  /** Null if this client does not keep it. */
  public @Nullable ClientValue field(Field field) {
    return fields.get(field);
  }

  /** Those that this client keeps, in the profile's order. */
  public Collection<Field> fields() {
    return fields.keySet();
  }

  public @Nullable ClientSetting setting(Setting setting) {
    return settings.get(setting);
  }

  /** Those that this client has, in the profile's order. */
  public Collection<ClientSetting> settings() {
    return settings.values();
  }

  /** The columns of {@code objects:} that fit this client, in the profile's order. */
  Map<OwnField, ClientValue> columns() {
    return columns;
  }

  /** What a column of {@code objects:} says of one object. Unknown if this client lacks it. */
  public Datum read(OwnField column, Object glob, Object gob) {
    ClientValue value = columns.get(column);
    return value == null ? Datum.UNKNOWN : value.read(new Scope(glob, gob));
  }

  /** The names of the actions that fit this client, in the profile's order. */
  Collection<String> actions() {
    return actions.keySet();
  }

  /**
   * Runs one of the profile's actions. What the client's own code throws is a {@link
   * ThrownByClient}.
   *
   * @param asker the place in a scenario that asks for it
   */
  public void act(String name, String asker, Object glob) {
    ClientAction action = actions.get(name);
    if (action == null) {
      throw new BadInput(
          asker + ": this client lacks something that the action " + name + " needs");
    }
    action.run(glob);
  }

  /** Gives a field that is kept in one of the client's own fields a value. */
  public void assign(Object glob, Field field, Object value) {
    ClientValue kept = fields.get(field);
    if (kept != null && PathParser.path(kept.line).endsInField()) {
      PathCompiler.assigning(client, kept.line).in(new Scope(glob, value));
    }
  }
}
