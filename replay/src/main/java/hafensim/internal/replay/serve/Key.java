package hafensim.internal.replay.serve;

import org.jspecify.annotations.Nullable;

/** What a key in the terminal does. */
public enum Key {
  PAUSE,
  STEP,
  LEAP,
  QUIT;

  public static final String HELP =
      "keys: space pauses and goes on, j jumps 10s, m jumps 1m, q quits";

  static @Nullable Key of(int typed) {
    return switch (typed) {
      case ' ', 'p' -> PAUSE;
      case 'j' -> STEP;
      case 'm' -> LEAP;
      case 'q' -> QUIT;
      default -> null;
    };
  }
}
