package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A profile, compiled once for one client. A line that does not fit the client is left out. */
public final class ClientReader {
  public final Profile profile;

  /** Of the lines that were left out, but for the optional ones. */
  public final List<Misplaced> mistakes = new ArrayList<>();

  private final ClassLoader loader;
  private final Map<Field, ClientValue> fields = new LinkedHashMap<>();
  private final Map<Setting, ClientSetting> settings = new LinkedHashMap<>();

  private @Nullable ThrownByClient setUpCrash;

  /** Takes what to do with a mistake that shows only when its line runs. */
  public ClientReader(Profile profile, ClassLoader loader, Consumer<Misplaced> onMistake) {
    this.profile = profile;
    this.loader = loader;
    profile
        .fields()
        .forEach(
            (field, line) ->
                fields.compute(
                    field,
                    (key, none) ->
                        fit(line, () -> new ClientValue(loader, line, field.type(), onMistake))));
    profile
        .settings()
        .forEach(
            (setting, option) ->
                settings.compute(
                    setting,
                    (key, none) ->
                        fit(
                            option.read(),
                            () -> new ClientSetting(loader, setting, option, onMistake))));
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
      Code code = fit(line, () -> PathCompiler.compile(loader, line, PathCompiler.Use.SETUP));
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

  /** Gives a field that is kept in one of the client's own fields a value. */
  public void assign(Object glob, Field field, Object value) {
    ClientValue kept = fields.get(field);
    if (kept != null && PathParser.path(kept.line).endsInField()) {
      PathCompiler.assigning(loader, kept.line).in(new Scope(glob, value));
    }
  }
}
