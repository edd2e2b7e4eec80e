package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.SkyFields;
import java.awt.Color;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads one session's fields: those that the profile has a path for, and those that are computed
 * from them.
 */
public final class FieldReader {
  private static final List<BuiltInField> LIGHT =
      List.of(
          BuiltInField.LIGHT_AMB,
          BuiltInField.LIGHT_DIF,
          BuiltInField.LIGHT_SPC,
          BuiltInField.LIGHT_ANG,
          BuiltInField.LIGHT_ELEV);

  private final ClientReader client;
  private final long originNanos;

  /** Empty unless the client has all five. */
  private final List<ClientValue> light;

  /** The five values that the sun was last built from, since the client keeps no count. */
  private final @Nullable Object[] sun = new Object[LIGHT.size()];

  private long rebuilds;

  public FieldReader(ClientReader client, long originNanos) {
    this.client = client;
    this.originNanos = originNanos;
    this.light =
        client.fields().containsAll(LIGHT)
            ? LIGHT.stream().map(client::field).map(Objects::requireNonNull).toList()
            : List.of();
  }

  /** The fields that it is worked out from; none if the client keeps it. */
  private static List<BuiltInField> sources(Field field) {
    if (!(field instanceof BuiltInField builtIn)) {
      return List.of();
    }
    return switch (builtIn) {
      case CLOCK_PROJECTED, CLOCK_GAP ->
          List.of(
              BuiltInField.CLOCK_GTIME,
              BuiltInField.CLOCK_SGTIME,
              BuiltInField.CLOCK_EPOCH,
              BuiltInField.CLOCK_STIMEFAC);
      case ASTRO_SUN_ANGLE, ASTRO_MOON_ANGLE -> List.of(BuiltInField.ASTRO_DT);
      case LIGHT_REBUILDS -> LIGHT;
      default -> List.of();
    };
  }

  public Origin origin(Field field) {
    List<BuiltInField> sources = sources(field);
    if (sources.isEmpty()) {
      return client.field(field) == null ? Origin.UNSUPPORTED : Origin.CLIENT;
    }
    return client.fields().containsAll(sources) ? Origin.DERIVED : Origin.UNSUPPORTED;
  }

  /** The client builds its sun, from a fork's preview while there is one. Under its lock. */
  public void sunBuilt(Scope scope, Choice setting) {
    List<Object> previewed = setting instanceof Choice.Preview shown ? values(shown.light()) : null;
    boolean moved = false;
    for (int i = 0; i < light.size(); i++) {
      Object value = previewed == null ? light.get(i).raw(scope) : previewed.get(i);
      moved |= !Objects.equals(value, sun[i]);
      sun[i] = value;
    }
    rebuilds += moved && sun[0] != null ? 1 : 0;
  }

  /** As the client's fields would hold them. */
  private static List<Object> values(Light light) {
    return List.of(
        colour(light.ambient()),
        colour(light.diffuse()),
        colour(light.specular()),
        light.angle(),
        light.elevation());
  }

  private static Color colour(int rgba) {
    return new Color(Integer.rotateRight(rgba, 8), true);
  }

  /** Unknown if the client does not have it. Takes the frame's time, from the session's start. */
  public Datum read(Field field, Scope scope, long nanos) {
    if (origin(field) == Origin.UNSUPPORTED) {
      return Datum.UNKNOWN;
    } else if (!(field instanceof BuiltInField)) {
      return kept(field, scope);
    }
    BuiltInField builtIn = (BuiltInField) field;
    return switch (builtIn) {
      case CLOCK_EPOCH ->
          new Datum.Real((double) (Math.round(number(field, scope) * 1e9) - originNanos) / 1e9);
      case CLOCK_PROJECTED -> new Datum.Real(projected(scope, nanos));
      case CLOCK_GAP ->
          new Datum.Real(projected(scope, nanos) - number(BuiltInField.CLOCK_GTIME, scope));
      case ASTRO_SUN_ANGLE, ASTRO_MOON_ANGLE -> {
        Datum day = kept(BuiltInField.ASTRO_DT, scope);
        yield day instanceof Datum.Real real ? SkyFields.calendarAngle(builtIn, real.value()) : day;
      }
      // The client has these as 0 before it has a light.
      case LIGHT_ANG, LIGHT_ELEV ->
          kept(BuiltInField.LIGHT_AMB, scope) instanceof Datum.Absent none
              ? none
              : kept(field, scope);
      case LIGHT_REBUILDS -> new Datum.Count(rebuilds);
      case SKY_FIRST, SKY_SECOND -> {
        HeldWeather resource = resource(field, scope);
        yield resource == null ? Datum.ABSENT : new Datum.Text(resource.label());
      }
      default -> kept(field, scope);
    };
  }

  /** Of a field that names a resource. Null while it names none. */
  public @Nullable HeldWeather resource(Field field, Scope scope) {
    ClientValue value = client.field(field);
    Object reference = value == null ? null : value.raw(scope);
    return reference == null || ClientValue.UNREAD.equals(reference)
        ? null
        : HeldWeather.of(reference, null);
  }

  private Datum kept(Field field, Scope scope) {
    ClientValue value = client.field(field);
    return value == null ? Datum.UNKNOWN : value.read(scope);
  }

  /** As the client keeps it. NaN if it does not. */
  public double number(Field field, Scope scope) {
    return kept(field, scope) instanceof Datum.Real real ? real.value() : Double.NaN;
  }

  private double projected(Scope scope, long nanos) {
    double now = (double) (originNanos + nanos) / 1e9;
    return number(BuiltInField.CLOCK_SGTIME, scope)
        + (now - number(BuiltInField.CLOCK_EPOCH, scope))
            * number(BuiltInField.CLOCK_STIMEFAC, scope);
  }
}
