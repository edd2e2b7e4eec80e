package hafensim.internal.replay.client.host;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;

/**
 * Where each replay waits for a debugger: before the first of the client's work that is at or after
 * both a frame and a time. The messages that lead up to a frame count as part of it.
 *
 * @param frame from 1, or 0 for before the client starts
 * @param port 0 for any that is free
 */
public record Debugging(long frame, long nanos, int port) {
  /** The one that IDEs suggest. */
  public static final int USUAL_PORT = 5005;

  public Debugging {
    if (port < 0 || port > 0xffff) {
      throw new BadInput("--debug-port is from 1 to 65535, or 0 for any free one, not " + port);
    }
  }

  public static Debugging fromTheStart(int port) {
    return new Debugging(0, 0, port);
  }

  /** Takes a frame's number, or a time. */
  public static Debugging at(String place, int port) {
    if (!place.matches("-?[0-9]+")) {
      return new Debugging(1, Times.parse(place), port);
    } else if (!place.matches("0*[1-9][0-9]{0,17}")) {
      throw new BadInput(
          "--debug-at takes a frame's number, from 1, or a time such as 90s, not " + place);
    }
    return new Debugging(Long.parseLong(place), 0, port);
  }

  boolean isDue(long nextFrame, long nextNanos) {
    return nextFrame >= frame && nextNanos >= nanos;
  }
}
