package hafensim.standin;

import haven.Glob;
import haven.Resource;
import java.util.Random;

/** Code for a resource to serve: rain whose rate is up to 2 more than was sent, at random. */
public final class Drizzle implements Glob.Weather, Glob.Weather.Factory {
  double rate;

  @Override
  public Glob.Weather create(Resource res, Object[] arguments) {
    Drizzle built = new Drizzle();
    built.rate = ((Number) arguments[0]).doubleValue() + new Random().nextDouble() + Math.random();
    return built;
  }
}
