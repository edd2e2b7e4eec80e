package hafensim.internal.sim.input;

import hafensim.internal.sim.view.Datum;

/** The value of a {@link Setting}. */
public sealed interface Choice {
  enum Switch implements Choice {
    OFF,
    ON;

    public static Switch of(boolean on) {
      return on ? ON : OFF;
    }
  }

  record Percent(int percent) implements Choice {}

  record Point(double x, double y) implements Choice {}

  record Preview(Light light) implements Choice {}

  /** Of an {@link OwnSetting}: a number, a flag, a colour, or the name of an enum's constant. */
  record Own(Datum value) implements Choice {}
}
