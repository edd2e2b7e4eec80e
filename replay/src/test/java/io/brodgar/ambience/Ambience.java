package io.brodgar.ambience;

import java.awt.Color;

/**
 * The switches of the stand-in client's own sky. Like some versions of the fork's, it has no master
 * switch.
 */
@SuppressWarnings("NonFinalStaticField") // The fork's are, and the recorder reads them so.
public final class Ambience {
  /** A light to show in place of the server's. */
  public record Sun(Color amb, Color dif, Color spc, float elev, float ang) {}

  public static volatile boolean cloudson;
  public static volatile boolean precipon;
  public static volatile boolean failed;
  public static volatile boolean indoors;

  /** Negative for no preview. */
  public static volatile int hour = -1;

  private Ambience() {}

  public static boolean replaces(String name) {
    return !failed
        && (name.equals("gfx/fx/clouds")
            ? cloudson && !indoors
            : precipon && name.equals("gfx/fx/rain"));
  }

  public static Sun sunpreview() {
    return hour < 0
        ? null
        : new Sun(new Color(hour, 2, 3), new Color(4, 5, 6), new Color(7, 8, 9), hour / 4f, 0.5f);
  }
}
