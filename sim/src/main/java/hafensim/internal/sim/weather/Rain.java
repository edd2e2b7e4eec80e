package hafensim.internal.sim.weather;

import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;

/** Rain. The arguments are the rate, then optionally the wind, then optionally its spread. */
final class Rain implements Weather {
  private final Spawner spawner = new Spawner();
  private final Drops drops = new Drops();
  private boolean ticked;

  Rain(Arguments arguments) throws Refusal {
    update(arguments);
  }

  @Override
  public void update(Arguments arguments) throws Refusal {
    // A wind or a spread that is begun must be whole.
    int needed = arguments.count() > 4 ? 7 : arguments.count() > 1 ? 4 : 1;
    spawner.rate = arguments.floats(0, needed)[0];
  }

  @Override
  public void tick(float dt) {
    // The first tick fills the air, so that rain does not start at the top of the screen.
    float step = ticked ? dt : Drops.LIFE;
    ticked = true;
    drops.tick(spawner.spawn(step), step, dt);
  }

  @Override
  public Datum read(Field field) {
    return switch (field) {
      case RAIN_RATE -> new Datum.Real(spawner.rate);
      case RAIN_SPAWNED -> new Datum.Count(spawner.total());
      case RAIN_DROPS -> new Datum.Count(Math.round(drops.falling()));
      case RAIN_SPLASHES -> new Datum.Count(Math.round(drops.splashes()));
      default -> Datum.ABSENT;
    };
  }
}
