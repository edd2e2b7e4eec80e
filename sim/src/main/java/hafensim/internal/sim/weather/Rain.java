package hafensim.internal.sim.weather;

import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;

/** Rain. The arguments are the rate, then optionally the wind, then optionally its spread. */
final class Rain implements Weather {
  private final Spawner spawner = new Spawner();
  private final Drops drops = new Drops();
  private Particles.Vector wind = new Particles.Vector(50, 20, -300);
  private Particles.Vector spread = new Particles.Vector(15, 15, 150);
  private boolean ticked;

  Rain(Arguments arguments) throws Refusal {
    update(arguments);
  }

  /** A wind or a spread that is left out stays as it was, and one that is begun must be whole. */
  @Override
  public void update(Arguments arguments) throws Refusal {
    float[] sent = arguments.floats(0, arguments.count() > 4 ? 7 : arguments.count() > 1 ? 4 : 1);
    spawner.rate = sent[0];
    wind = sent.length > 1 ? Particles.Vector.of(sent, 1) : wind;
    spread = sent.length > 4 ? Particles.Vector.of(sent, 4) : spread;
  }

  @Override
  public void tick(float dt) {
    // The first tick fills the air, so that rain does not start at the top of the screen.
    float step = ticked ? dt : Drops.LIFE;
    ticked = true;
    drops.tick(spawner.spawn(step), step, dt, wind, spread);
  }

  @Override
  public Datum read(BuiltInField field) {
    return switch (field) {
      case RAIN_RATE -> new Datum.Real(spawner.rate);
      case RAIN_SPAWNED -> new Datum.Count(spawner.total());
      case RAIN_DROPS -> new Datum.Count(Math.round(drops.falling()));
      case RAIN_SPLASHES -> new Datum.Count(Math.round(drops.splashes()));
      case WIND_X -> new Datum.Real(wind.x());
      case WIND_Y -> new Datum.Real(wind.y());
      case WIND_Z -> new Datum.Real(wind.z());
      case WIND_SPREAD_X -> new Datum.Real(spread.x());
      case WIND_SPREAD_Y -> new Datum.Real(spread.y());
      case WIND_SPREAD_Z -> new Datum.Real(spread.z());
      default -> Datum.ABSENT;
    };
  }

  void list(Particles particles) {
    drops.list(particles);
  }
}
