package haven;

/** A fork's greeting of each new object. With the fault "race" it forgets that objects leave. */
final class Greeter {
  /** When the last picture was drawn. */
  @SuppressWarnings("NonFinalStaticField")
  static volatile double drawnAt;

  private Greeter() {}

  /** With the fault "waits", the loader's task waits for this one of the other pool. */
  private static void drawPicture() {
    Defer.later(() -> drawnAt = Utils.rtime());
    while (Utils.faulty("waits") && drawnAt == 0) {
      try {
        Thread.sleep(1);
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  static void greet(Glob glob, Gob gob) {
    if (Utils.faulty("picture")) {
      drawPicture();
    }
    glob.loader.defer(
        () -> {
          if (gob.index < 0 && Utils.faulty("race")) {
            throw new IllegalStateException("greeted an object that has left");
          }
        });
  }
}
