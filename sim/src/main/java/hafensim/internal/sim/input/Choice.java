package hafensim.internal.sim.input;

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
}
