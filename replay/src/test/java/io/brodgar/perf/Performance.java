package io.brodgar.perf;

/** The stand-in client's settings. */
@SuppressWarnings("NonFinalStaticField") // The fork's are, and the recorder reads them so.
public final class Performance {
  public static volatile boolean smoke = true;
  public static volatile boolean rain = true;
  public static volatile boolean treeEffects = true;
  public static volatile int crops = 100;

  private Performance() {}

  public static boolean withholdsSmoke() {
    return !smoke;
  }
}
