package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.Peek;

/** Reads the tree of a client's widgets. */
public final class Widgets {
  private Widgets() {}

  /** Those that are under this one. */
  public static int count(Object widget) {
    int count = 0;
    for (Object child = Peek.orNull(widget, "child");
        child != null;
        child = Peek.orNull(child, "next")) {
      count += 1 + count(child);
    }
    return count;
  }
}
