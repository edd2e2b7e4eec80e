package hafensim.internal.replay.analysis.align;

import hafensim.internal.replay.analysis.explain.Reading;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Something that two players in one world should see alike, and by how much it may differ before
 * they would not.
 */
enum Aspect {
  /** A healthy clock rests within 2 game seconds of the server's, either way. */
  CLOCK(Topic.CLOCK, InputKind.TM, 4),
  /** In 255ths of a channel. */
  LIGHT(Topic.SKY, InputKind.LIGHT, 8),
  /** Any difference in the weather that is held or drawn, or of a tenth in a strength. */
  WEATHER(Topic.WEATHER, InputKind.WTH, 0.1);

  private static final List<Field> COLOURS =
      List.of(BuiltInField.LIGHT_AMB, BuiltInField.LIGHT_DIF, BuiltInField.LIGHT_SPC);
  private static final List<Field> ANGLES =
      List.of(BuiltInField.LIGHT_ANG, BuiltInField.LIGHT_ELEV);
  private static final List<Field> LISTS =
      List.of(BuiltInField.WEATHER_HELD, BuiltInField.WEATHER_DRAWN);
  private static final List<Field> STRENGTHS =
      List.of(
          BuiltInField.RAIN_RATE,
          BuiltInField.SNOW_RATE,
          BuiltInField.WET_SHINE,
          BuiltInField.CLOUDS_CMIN,
          BuiltInField.CLOUDS_CMAX,
          BuiltInField.CLOUDS_RMIN,
          BuiltInField.CLOUDS_RMAX);

  /** All that is compared. */
  static final List<Field> FIELDS =
      Stream.of(
              List.<Field>of(
                  BuiltInField.CLOCK_GTIME,
                  BuiltInField.CLOCK_SGTIME,
                  BuiltInField.CLOCK_CTIMEFAC,
                  BuiltInField.CLOCK_STIMEFAC),
              COLOURS,
              ANGLES,
              LISTS,
              STRENGTHS)
          .flatMap(List::stream)
          .toList();

  /**
   * How far apart they are in one field. One that has a value and one that has none are as far
   * apart as can be.
   */
  record Distance(double size, Field field) {}

  final Topic topic;
  final InputKind message;
  final double tolerance;

  Aspect(Topic topic, InputKind message, double tolerance) {
    this.topic = topic;
    this.message = message;
    this.tolerance = tolerance;
  }

  /** In the field where that is furthest. */
  Distance between(Player a, Player b, long nanos) {
    if (this == CLOCK) {
      double apart = Math.abs(b.gameTime(nanos) - a.gameTime(nanos));
      return new Distance(
          Double.isNaN(apart) ? Double.POSITIVE_INFINITY : apart, BuiltInField.CLOCK_GTIME);
    }
    Distance furthest = new Distance(0, BuiltInField.CLOCK_GTIME);
    for (Field field : FIELDS) {
      double size =
          field.topics().contains(topic) ? distance(field, a.read(field), b.read(field)) : 0;
      furthest = size > furthest.size() ? new Distance(size, field) : furthest;
    }
    return furthest;
  }

  private static double distance(Field field, Datum a, Datum b) {
    if (a.equals(b)) {
      return 0;
    } else if (a instanceof Datum.Colour x && b instanceof Datum.Colour y) {
      return Math.abs(x.furthestChannelTo(y));
    } else if (a instanceof Datum.Real x && b instanceof Datum.Real y) {
      // A degree counts as much as four steps of a channel.
      return ANGLES.contains(field)
          ? 4 * Math.toDegrees(Math.abs(Math.IEEEremainder(y.value() - x.value(), 2 * Math.PI)))
          : Math.abs(y.value() - x.value()) / Math.max(Math.abs(x.value()), Math.abs(y.value()));
    }
    // A weather that one has never built shows in the lists.
    return STRENGTHS.contains(field) ? 0 : Double.POSITIVE_INFINITY;
  }

  String words(Field field, Player a, Player b, long nanos) {
    double apart = b.gameTime(nanos) - a.gameTime(nanos);
    if (this == CLOCK) {
      return Double.isNaN(apart)
          ? "a clock was NaN"
          : "B was " + Reading.gameSpan(apart) + (apart > 0 ? " ahead of A" : " behind A");
    }
    return field
        + " was "
        + Cells.shown(a.read(field))
        + " for A, and "
        + Cells.shown(b.read(field))
        + " for B";
  }

  @Override
  public String toString() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
