package hafensim.internal.sim.weather;

import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Settings;
import org.jspecify.annotations.Nullable;

/** The served weathers, which the fork tells apart by name. */
enum WeatherKind {
  CLOUDS("gfx/fx/clouds", Setting.CLOUDS),
  WET_GROUND("gfx/fx/wet", Setting.WET_GROUND),
  RAIN("gfx/fx/rain", Setting.RAIN),
  SNOW("gfx/fx/snow", Setting.SNOW),
  SEASON_TINT("gfx/fx/seasonmap", Setting.SEASON_TINT);

  private final String resource;
  private final Setting setting;

  WeatherKind(String resource, Setting setting) {
    this.resource = resource;
    this.setting = setting;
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

  boolean withheld(Settings settings) {
    return !settings.on(setting) || (this == CLOUDS && settings.on(Setting.AMBIENCE));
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
}
