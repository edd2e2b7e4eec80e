package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.probe.SunWatch;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.SkyFields;
import hafensim.internal.sim.view.Topic;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the clock, the astronomy and the light out of the client, as far as it has the fields. */
final class SkyReadings {
  private static final List<String> LIGHT =
      List.of("lightamb", "lightdif", "lightspc", "lightang", "lightelev");

  private final Object glob;
  private final long originNanos;
  private final Map<Field, Origin> origins = new EnumMap<>(Field.class);
  private final @Nullable SunWatch sun;

  SkyReadings(Client client, Object glob, long originNanos) {
    this.glob = glob;
    this.originNanos = originNanos;
    for (Field field :
        Stream.of(Field.values())
            .filter(each -> each.topic() == Topic.CLOCK || each.topic() == Topic.SKY)
            .toList()) {
      boolean astro = field.group().equals("astro");
      String owner = astro ? "haven.Astronomy" : "haven.Glob";
      List<String> members = members(field);
      if (members.stream().allMatch(member -> client.has(owner, member))
          && (!astro || Peek.has(glob, "ast"))) {
        origins.put(
            field,
            members.get(0).endsWith(field.member()) || field.group().equals("sky")
                ? Origin.CLIENT
                : Origin.DERIVED);
      }
    }
    sun = origins.containsKey(Field.LIGHT_REBUILDS) ? new SunWatch(glob) : null;
  }

  /** The client's fields that it comes from. Ours are named after them. */
  private static List<String> members(Field field) {
    return switch (field) {
      case CLOCK_PROJECTED, CLOCK_GAP -> List.of("gtime", "sgtime", "epoch", "stimefac");
      case ASTRO_SUN_ANGLE, ASTRO_MOON_ANGLE -> List.of("dt");
      case LIGHT_REBUILDS -> LIGHT;
      case SKY_FIRST -> List.of("sky1");
      case SKY_SECOND -> List.of("sky2");
      case SKY_BLEND -> List.of("skyblend");
      default ->
          field.group().equals("light")
              ? List.of("light" + field.member(), LIGHT.get(0))
              : List.of(field.member());
    };
  }

  Origin origin(Field field) {
    return origins.getOrDefault(field, Origin.UNSUPPORTED);
  }

  void buildSun() {
    if (sun != null) {
      sun.look(glob);
    }
  }

  void adopt(Input.ClockRace race) {
    if (origins.containsKey(Field.CLOCK_GTIME) && origins.containsKey(Field.CLOCK_CTIMEFAC)) {
      Peek.set(glob, "gtime", race.gameTime());
      Peek.set(glob, "ctimefac", race.rate());
    }
  }

  Datum read(Field field) {
    Object owner = origins.containsKey(field) ? ownerOf(field) : null;
    if (owner == null) {
      return origins.containsKey(field) ? Datum.ABSENT : Datum.UNKNOWN;
    }
    String member = members(field).get(0);
    return switch (field) {
      case CLOCK_EPOCH ->
          new Datum.Real((double) (Math.round(real(glob, member) * 1e9) - originNanos) / 1e9);
      case CLOCK_PROJECTED -> new Datum.Real(projected());
      case CLOCK_GAP -> new Datum.Real(projected() - real(glob, member));
      case ASTRO_SUN_ANGLE, ASTRO_MOON_ANGLE -> SkyFields.calendarAngle(field, real(owner, member));
      case LIGHT_REBUILDS -> new Datum.Count(requireNonNull(sun).rebuilds());
      default ->
          switch (field.type()) {
            case COLOUR -> new Datum.Colour(Peek.colour(owner, member));
            case TEXT ->
                Optional.ofNullable(Peek.orNull(owner, member))
                    .<Datum>map(
                        reference -> new Datum.Text(HeldWeather.of(reference, null).label()))
                    .orElse(Datum.ABSENT);
            case FLAG -> new Datum.Flag(Peek.flag(owner, member));
            case COUNT -> new Datum.Count(Peek.number(owner, member).longValue());
            default -> new Datum.Real(real(owner, member));
          };
    };
  }

  /** Null before the first message of its kind. */
  private @Nullable Object ownerOf(Field field) {
    return switch (field.group()) {
      case "astro" -> Peek.orNull(glob, "ast");
      case "light" ->
          field == Field.LIGHT_REBUILDS || Peek.orNull(glob, LIGHT.get(0)) != null ? glob : null;
      default -> glob;
    };
  }

  private double projected() {
    return real(glob, "sgtime") + (Hooks.seconds() - real(glob, "epoch")) * real(glob, "stimefac");
  }

  private static double real(Object owner, String name) {
    return Peek.number(owner, name).doubleValue();
  }
}
