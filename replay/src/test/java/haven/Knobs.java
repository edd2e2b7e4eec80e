package haven;

import java.awt.Color;

/** Options of the stand-in client's own, which only a user's profile knows of. */
@SuppressWarnings("NonFinalStaticField") // As a fork's are.
public final class Knobs {
  enum Mode {
    DAY,
    NIGHT
  }

  /** Like a fork's {@code CFG<T>}, whose getter is declared to give an object. */
  public static final class Choice<T> {
    private volatile T value;

    Choice(T value) {
      this.value = value;
    }

    T get() {
      return value;
    }

    public void set(T chosen) {
      value = chosen;
    }
  }

  public static final Choice<Float> BRIGHTNESS = new Choice<>(0f);
  static volatile boolean noSmoke;
  static volatile Mode mode = Mode.DAY;
  static String account = "a player's name";
  static Object anything = account;
  static int setUps;
  static int traces;
  static double luck;

  private Knobs() {}

  static void setUp() {
    setUps++;
  }

  static Color brighten(Color light) {
    int more = (int) (BRIGHTNESS.get() * 100);
    return light == null || Utils.faulty("black")
        ? light == null ? null : Color.BLACK
        : new Color(
            Math.min(light.getRed() + more, 255),
            light.getGreen(),
            light.getBlue(),
            light.getAlpha());
  }
}
