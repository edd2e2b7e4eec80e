package hafensim.internal.sim.model;

import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.input.Light;
import org.jspecify.annotations.Nullable;

/** A change of light over two seconds. */
final class Fade {
  private static final double SECONDS = 2;

  /** The client takes whole turns off one at a time, so far more than this many freeze it. */
  private static final double MAX_TURNS = 1e6;

  private final @Nullable Light from;
  private final Light to;
  private final long messageNanos;
  private double elapsed;

  /** How far the angle and the elevation have to go, once a frame has asked. */
  private double @Nullable [] sweeps;

  Fade(@Nullable Light from, Light to, long messageNanos) {
    this.from = from;
    this.to = to;
    this.messageNanos = messageNanos;
  }

  boolean done() {
    return elapsed > SECONDS;
  }

  Light tick(double dt) {
    elapsed += dt;
    if (done()) {
      return to;
    }
    if (from == null) {
      throw crash("the light fades from a light that was never set");
    }
    if (sweeps == null) {
      sweeps =
          new double[] {wrap(to.angle() - from.angle()), wrap(to.elevation() - from.elevation())};
    }
    double share = elapsed / SECONDS;
    return new Light(
        blend(from.ambient(), to.ambient(), share),
        blend(from.diffuse(), to.diffuse(), share),
        blend(from.specular(), to.specular(), share),
        from.angle() + share * sweeps[0],
        from.elevation() + share * sweeps[1]);
  }

  private static int blend(int from, int to, double share) {
    int colour = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int start = (from >>> shift) & 0xff;
      int end = (to >>> shift) & 0xff;
      colour |= (start + (int) ((end - start) * share)) << shift;
    }
    return colour;
  }

  private double wrap(double angle) {
    double turn = Math.PI * 2;
    if (Math.abs(angle) > MAX_TURNS * turn) {
      throw crash("the light turns over a million times, which freezes the client");
    }
    double wrapped = angle;
    while (Math.abs(wrapped) > Math.PI) {
      wrapped -= Math.copySign(turn, wrapped);
    }
    return wrapped;
  }

  private ClientCrash crash(String what) {
    return new ClientCrash(what, "the light message", messageNanos);
  }
}
