package hafensim.internal.sim.weather;

import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.Arrays;

/** The shine of wet ground. The arguments are a colour and the shine, and both blend. */
final class WetGround implements Weather {
  private static final int SHINE = 4;

  private final Blend blend;

  WetGround(Arguments arguments) throws Refusal {
    blend = new Blend(targets(arguments));
  }

  @Override
  public void update(Arguments arguments) throws Refusal {
    blend.aimAt(targets(arguments));
  }

  /** The four channels, from 0 to 1, and then the shine. */
  private static float[] targets(Arguments arguments) throws Refusal {
    float[] channels = arguments.get(0) instanceof Value.Group group ? group.channels() : null;
    if (channels == null) {
      throw arguments.wrongType(0, "a colour");
    }
    float[] targets = Arrays.copyOf(channels, SHINE + 1);
    targets[SHINE] = arguments.number(1).asFloat();
    return targets;
  }

  @Override
  public void tick(float dt) {
    blend.tick(dt);
  }

  @Override
  public Datum read(BuiltInField field) {
    return switch (field) {
      case WET_SHINE -> blend.read(SHINE);
      case GROUND_WET_COLOUR -> Datum.Colour.of(blend.values());
      default -> Datum.ABSENT;
    };
  }
}
