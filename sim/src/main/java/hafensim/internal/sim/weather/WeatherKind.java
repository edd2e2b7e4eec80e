package hafensim.internal.sim.weather;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Reason;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The served weathers, which the fork tells apart by name. */
public enum WeatherKind {
  CLOUDS("gfx/fx/clouds", BuiltInSetting.CLOUDS, 11),
  WET_GROUND("gfx/fx/wet", BuiltInSetting.WET_GROUND, 0),
  RAIN("gfx/fx/rain", BuiltInSetting.RAIN, 2),
  SNOW("gfx/fx/snow", BuiltInSetting.SNOW, 2),
  SEASON_TINT("gfx/fx/seasonmap", BuiltInSetting.SEASON_TINT, 0);

  private final String resource;
  private final BuiltInSetting setting;

  /** That whose code the model follows; 0 if it is not known. */
  private final int version;

  WeatherKind(String resource, BuiltInSetting setting, int version) {
    this.resource = resource;
    this.setting = setting;
    this.version = version;
  }

  /** Null for any other weather, which is never withheld. */
  static @Nullable WeatherKind named(String resource) {
    for (WeatherKind kind : values()) {
      if (kind.resource.equals(resource)) {
        return kind;
      }
    }
    return null;
  }

  /** The version of that resource whose code the model follows, if there is one. */
  public static OptionalInt knownVersion(String resource) {
    WeatherKind kind = named(resource);
    return kind == null || kind.version == 0 ? OptionalInt.empty() : OptionalInt.of(kind.version);
  }

  /** A gap, if the model follows another version of that resource. */
  public static Optional<Gap> otherVersion(String resource, int version) {
    int known = knownVersion(resource).orElse(version);
    return known == version
        ? Optional.empty()
        : Optional.of(
            Gap.of(
                    "the weather",
                    resource
                        + " is v"
                        + version
                        + ", and hafensim knows the code of v"
                        + known
                        + ", so its values may differ")
                .as(Gap.Kind.INEXACT));
  }

  /** Whether the settings keep that weather from being drawn, and so from being loaded. */
  public static boolean withheld(String resource, Settings settings, boolean indoors) {
    WeatherKind kind = named(resource);
    Set<Reason> reasons = EnumSet.noneOf(Reason.class);
    if (kind != null) {
      kind.addReasonsToWithhold(settings, indoors, reasons);
    }
    return settings.dormant() || !reasons.isEmpty();
  }

  void addReasonsToWithhold(Settings settings, boolean indoors, Set<Reason> reasons) {
    if (!settings.on(setting)) {
      reasons.add(Reason.SETTING);
    }
    if (this == CLOUDS && settings.on(BuiltInSetting.AMBIENCE) && !indoors) {
      reasons.add(Reason.AMBIENCE);
    }
  }

  Weather build(Arguments arguments) throws Refusal {
    return switch (this) {
      case CLOUDS -> new Clouds(arguments);
      case WET_GROUND -> new WetGround(arguments);
      case RAIN -> new Rain(arguments);
      case SNOW -> new Snow(arguments);
      case SEASON_TINT -> Weather.Opaque.INSTANCE;
    };
  }

  /** The resource whose code keeps one of {@link Weather#FIELDS}. */
  public static String resourceOf(BuiltInField field) {
    return switch (field.group()) {
      case "clouds", "drift" -> CLOUDS.resource;
      case "wet", "ground" -> WET_GROUND.resource;
      case "rain", "wind" -> RAIN.resource;
      case "snow" -> SNOW.resource;
      default -> throw new IllegalArgumentException(field + " is no weather's");
    };
  }
}
