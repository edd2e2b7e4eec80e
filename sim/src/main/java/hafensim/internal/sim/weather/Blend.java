package hafensim.internal.sim.weather;

import hafensim.internal.sim.view.Datum;

/** Values that move to new targets over two seconds. */
final class Blend {
  private static final float SECONDS = 2;

  private final float[] values;
  private float[] from;
  private float[] to;
  private float elapsed;
  private boolean moving;

  Blend(float[] first) {
    values = first.clone();
    from = first;
    to = first;
  }

  void aimAt(float[] targets) {
    from = values.clone();
    to = targets;
    elapsed = 0;
    moving = true;
  }

  void tick(float dt) {
    if (!moving) {
      return;
    }
    elapsed += dt;
    moving = elapsed < SECONDS;
    float share = elapsed / SECONDS;
    for (int i = 0; i < values.length; i++) {
      values[i] = moving ? share * to[i] + (1 - share) * from[i] : to[i];
    }
  }

  float[] values() {
    return values;
  }

  Datum read(int index) {
    return new Datum.Real(values[index]);
  }
}
