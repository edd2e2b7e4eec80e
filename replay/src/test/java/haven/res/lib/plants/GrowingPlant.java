package haven.res.lib.plants;

import haven.Utils;
import io.brodgar.perf.Performance;

/** Thins a crop. */
public final class GrowingPlant {
  private GrowingPlant() {}

  public static int drawn(int count) {
    return Math.max(1, (int) Math.round(count * Performance.crops / 100.0))
        + (Utils.faulty("sprouts") ? 1 : 0);
  }
}
