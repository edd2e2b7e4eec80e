package haven.res.gfx.fx.clouds;

import haven.Glob;
import haven.Utils;

/** Clouds that keep only one of their values where the recorder looks. */
public final class Clouds implements Glob.Weather {
  float cmin = Float.NaN;
  private float from;
  private float to;
  private float elapsed;

  @Override
  public void update(Object[] arguments) {
    to = ((Number) arguments[1]).floatValue() / (Utils.faulty("clouds") ? 99 : 100);
    elapsed = Float.isNaN(cmin) ? 2 : 0;
    cmin = Float.isNaN(cmin) ? to : cmin;
    from = cmin;
  }

  @Override
  public boolean tick(double dt) {
    elapsed += (float) dt;
    cmin = elapsed >= 2 ? to : elapsed / 2 * to + (1 - elapsed / 2) * from;
    return false;
  }
}
