package hafensim.internal.sim.view;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Light;
import org.jspecify.annotations.Nullable;

/** The fields that follow from an astronomy and a light, whoever holds them. */
public final class SkyFields {
  private SkyFields() {}

  public static Datum read(
      BuiltInField field, @Nullable Astronomy astronomy, @Nullable Light light) {
    return switch (field) {
      case LIGHT_AMB,
          LIGHT_DIF,
          LIGHT_SPC,
          LIGHT_ANG,
          LIGHT_ELEV,
          DRAWN_AMB,
          DRAWN_DIF,
          DRAWN_SPC ->
          light == null ? Datum.ABSENT : read(field, light);
      default -> astronomy == null ? Datum.ABSENT : read(field, astronomy);
    };
  }

  /** Gives the angle of the sun or of the moon. */
  public static Datum calendarAngle(BuiltInField field, double dayFraction) {
    return new Datum.Real(
        (dayFraction + (field == BuiltInField.ASTRO_SUN_ANGLE ? 0.75 : 0.25)) * 2 * Math.PI);
  }

  private static Datum read(BuiltInField field, Light light) {
    return switch (field) {
      case LIGHT_AMB, DRAWN_AMB -> new Datum.Colour(light.ambient());
      case LIGHT_DIF, DRAWN_DIF -> new Datum.Colour(light.diffuse());
      case LIGHT_SPC, DRAWN_SPC -> new Datum.Colour(light.specular());
      case LIGHT_ANG -> new Datum.Real(light.angle());
      case LIGHT_ELEV -> new Datum.Real(light.elevation());
      default -> throw new IllegalArgumentException(field.toString());
    };
  }

  private static Datum read(BuiltInField field, Astronomy sky) {
    return switch (field) {
      case ASTRO_DT -> new Datum.Real(sky.dayFraction());
      case ASTRO_MP -> new Datum.Real(sky.moonPhase());
      case ASTRO_YT -> new Datum.Real(sky.yearFraction());
      case ASTRO_NIGHT -> new Datum.Flag(sky.night());
      case ASTRO_MC -> new Datum.Colour(sky.moonColour());
      case ASTRO_IS -> new Datum.Count(sky.seasonOrDefault());
      case ASTRO_SP -> new Datum.Real(sky.calendarOrDefault(0));
      case ASTRO_SD -> new Datum.Real(sky.calendarOrDefault(1));
      case ASTRO_YEARS -> new Datum.Real(sky.calendarOrDefault(2));
      case ASTRO_YM -> new Datum.Real(sky.calendarOrDefault(3));
      case ASTRO_MD -> new Datum.Real(sky.calendarOrDefault(4));
      case ASTRO_SUN_ANGLE, ASTRO_MOON_ANGLE -> calendarAngle(field, sky.dayFraction());
      default -> throw new IllegalArgumentException(field.toString());
    };
  }
}
