package io.brodgar.perf;

import haven.Gob;
import io.brodgar.session.Sessions;
import java.util.function.Consumer;

/**
 * The stand-in client's settings. It lacks the fork's others, so that there is something to skip.
 */
@SuppressWarnings("NonFinalStaticField") // The fork's are, and the recorder reads them so.
public final class Performance {
  public static volatile boolean smoke = true;
  public static volatile boolean clouds = true;
  public static volatile boolean rain = true;
  public static volatile boolean treeEffects = true;
  public static volatile int crops = 100;

  private Performance() {}

  public static boolean withholdsSmoke() {
    return !smoke;
  }

  public static void smoke(boolean shown) {
    if (smoke != shown) {
      smoke = shown;
      onEachObject(Gob::syncplumes);
    }
  }

  public static void clouds(boolean shown) {
    clouds = shown;
  }

  public static void rain(boolean shown) {
    rain = shown;
  }

  public static void treeEffects(boolean shown) {
    treeEffects = shown;
  }

  public static void crops(int percent) {
    if (crops != percent) {
      crops = percent;
      onEachObject(Gob::syncplant);
    }
  }

  private static void onEachObject(Consumer<Gob> work) {
    Sessions.members().forEach(member -> member.ui.sess.glob.oc.defer(work));
  }
}
