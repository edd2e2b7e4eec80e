package hafensim.internal.sim.weather;

import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;

/** Cloud shadows. The arguments are an integer, four percentages and optionally a drift. */
final class Clouds implements Weather {
  private final Blend blend;
  private float[] drift;

  Clouds(Arguments arguments) throws Refusal {
    blend = new Blend(targets(arguments));
    drift = drift(arguments);
  }

  @Override
  public void update(Arguments arguments) throws Refusal {
    blend.aimAt(targets(arguments));
    drift = drift(arguments);
  }

  /** It is set at once, and goes back to the usual one if it is left out. */
  private static float[] drift(Arguments arguments) throws Refusal {
    return arguments.count() > 5 ? arguments.floats(5, 7) : new float[] {0.001f, 0.002f};
  }

  private static float[] targets(Arguments arguments) throws Refusal {
    // The served code casts this one to Integer, where it takes any number for the others.
    switch (arguments.get(0).tag()) {
      case INT8, UINT8, INT16, UINT16, INT32 -> {}
      default -> throw arguments.wrongType(0, "an integer of at most 32 bits");
    }
    float[] sent = arguments.floats(0, 5);
    return new float[] {1 / sent[0], sent[1] / 100, sent[2] / 100, sent[3] / 100, sent[4] / 100};
  }

  @Override
  public void tick(float dt) {
    blend.tick(dt);
  }

  @Override
  public Datum read(BuiltInField field) {
    return switch (field) {
      case CLOUDS_SCALE -> blend.read(0);
      case CLOUDS_CMIN -> blend.read(1);
      case CLOUDS_CMAX -> blend.read(2);
      case CLOUDS_RMIN -> blend.read(3);
      case CLOUDS_RMAX -> blend.read(4);
      case DRIFT_X -> new Datum.Real(drift[0]);
      case DRIFT_Y -> new Datum.Real(drift[1]);
      default -> Datum.ABSENT;
    };
  }
}
