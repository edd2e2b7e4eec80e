package haven;

/** Code of the stand-in client's own that a profile can call, and that throws. */
final class Brittle {
  private Brittle() {}

  static boolean fail() {
    throw new IllegalStateException("planted");
  }

  static double failFromTwoSeconds() {
    return Utils.rtime() >= 2 && fail() ? 1 : 0;
  }
}
