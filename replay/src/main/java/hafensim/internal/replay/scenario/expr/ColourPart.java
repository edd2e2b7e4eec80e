package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Datum;
import java.util.Locale;

/** The functions that give a number of a colour. */
enum ColourPart {
  RED,
  GREEN,
  BLUE,
  ALPHA,
  SATURATION,
  LIGHTNESS;

  private static final double FULL = 255;

  /** A channel is from 0 to 255. The other two are those of HSL, from 0 to 1. */
  Datum of(Datum value) {
    int rgba = ((Datum.Colour) value).rgba();
    int red = rgba >>> 24;
    int green = (rgba >>> 16) & 0xff;
    int blue = (rgba >>> 8) & 0xff;
    int most = Math.max(red, Math.max(green, blue));
    int least = Math.min(red, Math.min(green, blue));
    return new Datum.Real(
        switch (this) {
          case RED -> red;
          case GREEN -> green;
          case BLUE -> blue;
          case ALPHA -> rgba & 0xff;
          case SATURATION ->
              most == least ? 0 : (most - least) / (FULL - Math.abs(most + least - FULL));
          case LIGHTNESS -> (most + least) / (2 * FULL);
        });
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
