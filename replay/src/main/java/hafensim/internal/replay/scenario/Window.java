package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;

/** A span of the session's time, which includes both of its ends. */
public record Window(long fromNanos, long toNanos) {
  public static final Window WHOLE = new Window(0, Frame.END);

  /** Reads {@code 10s..1m}. Either end may be left out, and the second may be {@code end}. */
  static Window parse(String text) {
    int dots = text.indexOf("..");
    if (dots < 0) {
      throw new BadInput("'" + text + "' is not a window like 10s..1m, or 10s..end");
    }
    String from = text.substring(0, dots).strip();
    String to = text.substring(dots + 2).strip();
    Window window =
        new Window(
            from.isEmpty() ? 0 : Times.parse(from), to.isEmpty() ? Frame.END : Frame.parseTime(to));
    if (window.fromNanos > window.toNanos) {
      throw new BadInput(
          "the window " + text + " is empty; did you mean " + to + ".." + from + "?");
    }
    return window;
  }

  static Window of(Keys keys) {
    return keys.find("during").map(during -> during.parse(Window::parse)).orElse(WHOLE);
  }

  public boolean contains(long nanos) {
    return nanos >= fromNanos && nanos <= toNanos;
  }

  /** The latest time that it names outright. */
  public long latestNamed() {
    return toNanos == Frame.END ? fromNanos : toNanos;
  }
}
