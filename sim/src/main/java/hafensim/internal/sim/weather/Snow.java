package hafensim.internal.sim.weather;

import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;

/** Snow. It reads only its first argument, the rate, so no wind moves it. */
final class Snow implements Weather {
  private final Spawner spawner = new Spawner();
  private final Flakes flakes = new Flakes();

  Snow(Arguments arguments) throws Refusal {
    update(arguments);
  }

  @Override
  public void update(Arguments arguments) throws Refusal {
    spawner.rate = arguments.number(0).asFloat();
  }

  @Override
  public void tick(float dt) {
    flakes.tick(spawner.spawn(dt), dt);
  }

  @Override
  public Datum read(BuiltInField field) {
    return switch (field) {
      case SNOW_RATE -> new Datum.Real(spawner.rate);
      case SNOW_SPAWNED -> new Datum.Count(spawner.total());
      case SNOW_FLAKES -> new Datum.Count(Math.round(flakes.live()));
      default -> Datum.ABSENT;
    };
  }

  void list(Particles particles) {
    flakes.list(particles);
  }
}
