package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.FieldReader;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the parts of one session's checkpoints. A value that cannot be read is left out. */
final class CheckpointReader {
  private static final List<BuiltInField> SPAWNED =
      List.of(BuiltInField.RAIN_SPAWNED, BuiltInField.SNOW_SPAWNED);

  final FieldReader fields;

  /** The client writes the clock and the astronomy with no lock. */
  private final List<Field> unlocked = new ArrayList<>();

  private final List<Field> locked = new ArrayList<>();
  private final List<Field> backdrop = new ArrayList<>();
  private final List<Field> own = new ArrayList<>();

  CheckpointReader(ClientReader client, long originNanos) {
    fields = new FieldReader(client, originNanos);
    for (Field field : client.profile.schema().fields()) {
      if (fields.origin(field) == Origin.UNSUPPORTED) {
        continue;
      }
      if (field instanceof OwnField) {
        own.add(field);
      } else if (field.topics().contains(Topic.CLOCK) || field.group().equals("astro")) {
        unlocked.add(field);
      } else {
        (field.type() == Field.Type.TEXT ? backdrop : locked).add(field);
      }
    }
  }

  /** Null for a clock that its tick does not write, so that nothing can race. */
  Input.@Nullable ClockRace race(Object glob) {
    if (fields.origin(BuiltInField.CLOCK_GTIME) == Origin.UNSUPPORTED
        || fields.origin(BuiltInField.CLOCK_CTIMEFAC) == Origin.UNSUPPORTED) {
      return null;
    }
    Scope scope = new Scope(glob);
    return new Input.ClockRace(
        fields.number(BuiltInField.CLOCK_GTIME, scope),
        fields.number(BuiltInField.CLOCK_CTIMEFAC, scope));
  }

  Map<Field, Datum> clock(Object glob, long nanos) {
    return read(unlocked, new Scope(glob), nanos);
  }

  /** A path may call the client's methods, so this is for a moment when no lock is held. */
  Map<Field, Datum> own(Object glob, long nanos) {
    return read(own, new Scope(glob), nanos);
  }

  /** Takes the {@code sun} setting, since a fork lights the scene with its preview. */
  SkyState sky(Object glob, long nanos, Choice sun) {
    Scope scope = new Scope(glob);
    Map<Field, Datum> values = read(locked, scope, nanos);
    if (sun instanceof Choice.Preview preview) {
      values.replace(BuiltInField.DRAWN_AMB, new Datum.Colour(preview.light().ambient()));
      values.replace(BuiltInField.DRAWN_DIF, new Datum.Colour(preview.light().diffuse()));
      values.replace(BuiltInField.DRAWN_SPC, new Datum.Colour(preview.light().specular()));
    }
    for (BuiltInField field : SPAWNED) {
      Object built = scope.built(WeatherKind.resourceOf(field));
      if (built == null) {
        values.put(field, Datum.ABSENT);
      } else if (Peek.has(built, HookSites.COUNT)) {
        values.put(field, new Datum.Count(Peek.number(built, HookSites.COUNT).longValue()));
      }
    }
    Map<Field, Optional<HeldWeather>> resources = Field.newMap();
    backdrop.forEach(
        field -> resources.put(field, Optional.ofNullable(fields.resource(field, scope))));
    return new SkyState(values, scope.weather(), resources);
  }

  private Map<Field, Datum> read(List<Field> wanted, Scope scope, long nanos) {
    Map<Field, Datum> values = Field.newMap();
    wanted.forEach(field -> values.put(field, fields.read(field, scope, nanos)));
    values.values().removeIf(Datum.UNKNOWN::equals);
    return values;
  }
}
