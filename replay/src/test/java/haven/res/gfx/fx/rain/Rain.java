package haven.res.gfx.fx.rain;

import haven.Glob;
import haven.Utils;

/** Rain, which like the real one does nothing in the ticks before it has ground to fall on. */
public final class Rain implements Glob.Weather {
  float rate;
  float acc;
  private int ticks;

  @Override
  public void update(Object[] arguments) {
    rate = ((Number) arguments[0]).floatValue();
  }

  @Override
  public boolean tick(double dt) {
    if (++ticks > 2) {
      float step = ticks == 3 && !Utils.faulty("rain") ? 1.5f : (float) dt;
      for (acc += rate * step; acc >= 1; acc--) {
        mkdrop(step);
      }
    }
    return false;
  }

  void mkdrop(float step) {}
}
