package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Light;
import org.jspecify.annotations.Nullable;

/**
 * Reads the switches of a fork's own sky, which all sessions share. Versions of the fork differ in
 * which switches they have.
 */
final class OwnSky {
  /**
   * It has no switches until the client has initialised their class, which loads the player's
   * preferences.
   */
  private static volatile OwnSky current = new OwnSky(OwnSky.class);

  /** What the client was last told when it asked for a light to preview. */
  private static volatile @Nullable Object preview;

  private final Peek.@Nullable Handle master;
  private final Peek.@Nullable Handle failed;
  private final Peek.@Nullable Handle clouds;
  private final Peek.@Nullable Handle rainAndSnow;
  private final Peek.@Nullable Handle gameEffects;
  private final Peek.@Nullable Handle previewedWeather;
  private final Peek.@Nullable Handle indoors;

  private OwnSky(Class<?> type) {
    master = handle(type, "on");
    failed = handle(type, "failed");
    clouds = handle(type, "cloudson");
    rainAndSnow = handle(type, "precipon");
    gameEffects = handle(type, "gamefx");
    previewedWeather = handle(type, "pweather");
    indoors = handle(type, "indoors");
  }

  private static Peek.@Nullable Handle handle(Class<?> type, String name) {
    return Peek.has(type, name) ? new Peek.Handle(type, name) : null;
  }

  static void ready(Class<?> type) {
    current = new OwnSky(type);
  }

  static OwnSky current() {
    return current;
  }

  static void previewed(@Nullable Object sun) {
    preview = sun;
  }

  static @Nullable Object preview() {
    return preview;
  }

  /** The {@code sun} setting for one of the fork's previews. */
  static Choice sun(@Nullable Object preview) {
    return preview == null || !Peek.hasAll(preview, "amb", "dif", "spc", "ang", "elev")
        ? Choice.Switch.OFF
        : new Choice.Preview(
            new Light(
                Peek.colour(preview, "amb"),
                Peek.colour(preview, "dif"),
                Peek.colour(preview, "spc"),
                Peek.number(preview, "ang").doubleValue(),
                Peek.number(preview, "elev").doubleValue()));
  }

  boolean replacesClouds() {
    return set(clouds == null ? master : clouds) && working();
  }

  boolean replacesRainAndSnow() {
    return set(rainAndSnow)
        && working()
        && (!set(gameEffects) || (previewedWeather != null && previewedWeather.in(this) != null));
  }

  boolean indoors() {
    return set(indoors);
  }

  private boolean working() {
    return (master == null || set(master)) && !set(failed);
  }

  private boolean set(Peek.@Nullable Handle flag) {
    return flag != null && flag.in(this) instanceof Boolean on && on;
  }
}
