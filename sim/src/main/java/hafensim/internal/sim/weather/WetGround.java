package hafensim.internal.sim.weather;

import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;

/** The shine of wet ground. The arguments are a colour and the shine. */
final class WetGround implements Weather {
  private final Blend shine;

  WetGround(Arguments arguments) throws Refusal {
    shine = new Blend(targets(arguments));
  }

  @Override
  public void update(Arguments arguments) throws Refusal {
    shine.aimAt(targets(arguments));
  }

  private static float[] targets(Arguments arguments) throws Refusal {
    Tag colour = arguments.get(0).tag();
    if (colour != Tag.COLOUR && colour != Tag.FLOAT_COLOUR) {
      throw arguments.wrongType(0, "a colour");
    }
    return arguments.floats(1, 2);
  }

  @Override
  public void tick(float dt) {
    shine.tick(dt);
  }

  @Override
  public Datum read(Field field) {
    return field == Field.WET_SHINE ? shine.read(0) : Datum.ABSENT;
  }
}
