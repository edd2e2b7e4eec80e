package haven;

/** A fork's greeting of each new object. With the fault "race" it forgets that objects leave. */
final class Greeter {
  private Greeter() {}

  static void greet(Glob glob, Gob gob) {
    glob.loader.defer(
        () -> {
          if (gob.index < 0 && Utils.faulty("race")) {
            throw new IllegalStateException("greeted an object that has left");
          }
        });
  }
}
