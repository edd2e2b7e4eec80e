package hafensim.internal.replay.engine;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;

/** A time with no frames. Messages still arrive. */
public record Stall(long fromNanos, long lengthNanos) {
  public static Stall parse(String text) {
    int at = text.indexOf('@');
    if (at < 0) {
      throw new BadInput("'" + text + "' is not LENGTH@TIME, such as 2s@30s");
    }
    return new Stall(
        Times.parse(text.substring(at + 1).strip()), Times.parse(text.substring(0, at).strip()));
  }

  boolean covers(long nanos) {
    return nanos >= fromNanos && nanos < fromNanos + lengthNanos;
  }

  @Override
  public String toString() {
    return Times.format(lengthNanos) + "@" + Times.format(fromNanos);
  }
}
