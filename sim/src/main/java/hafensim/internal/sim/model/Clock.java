package hafensim.internal.sim.model;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;

/** The client's game clock, chasing the server's. The order of each sum decides the last bit. */
final class Clock {
  private static final double FIRST_RATE = 3;

  /** The client's {@code gtime}. */
  private double gameTime;

  /** {@code sgtime}. */
  private double serverTime;

  /** {@code ctimefac}. */
  private double rate = FIRST_RATE;

  /** {@code stimefac}. */
  private double serverRate = FIRST_RATE;

  /** When {@link #serverTime} came: the client's {@code epoch}. */
  private long epochNanos;

  private final long originNanos;

  Clock(long originNanos) {
    this.originNanos = originNanos;
  }

  /** What the client's {@code rtime} gives at this time of the session. */
  double seconds(long nanos) {
    return (double) (originNanos + nanos) / 1e9;
  }

  void tick(long nanos, double dt) {
    double projected = projected(nanos);
    gameTime += dt * rate;
    if (projected > gameTime && rate / serverRate < 1.1) {
      rate += Math.min((projected - gameTime) * 0.001, 0.02) * dt;
    } else if (projected < gameTime && serverRate / rate < 1.1) {
      rate -= Math.min((gameTime - projected) * 0.001, 0.02) * dt;
    }
    rate += Math.signum(serverRate - rate) * 0.002 * dt;
  }

  void receive(long nanos, Input.ServerTime update) {
    double sinceLast = seconds(nanos) - seconds(epochNanos);
    double advance = update.gameTime() - serverTime;
    if (serverTime == 0 || !update.incremental() || Math.abs(advance) > 500) {
      gameTime = update.gameTime();
    } else if (advance > 1) {
      // Two clock updates at one instant divide by zero, as they do in the client.
      double weight = Math.min(sinceLast * 0.01, 0.5);
      serverRate = serverRate * (1 - weight) + advance / sinceLast * weight;
    }
    serverTime = update.gameTime();
    epochNanos = nanos;
  }

  void adopt(Input.ClockRace race) {
    gameTime = race.gameTime();
    rate = race.rate();
  }

  private double projected(long nanos) {
    return serverTime + (seconds(nanos) - seconds(epochNanos)) * serverRate;
  }

  Datum read(BuiltInField field, long frameNanos) {
    return new Datum.Real(
        switch (field) {
          case CLOCK_GTIME, DRAWN_TIME -> gameTime;
          case CLOCK_SGTIME -> serverTime;
          case CLOCK_EPOCH -> (double) epochNanos / 1e9;
          case CLOCK_CTIMEFAC -> rate;
          case CLOCK_STIMEFAC -> serverRate;
          case CLOCK_PROJECTED -> projected(frameNanos);
          case CLOCK_GAP -> projected(frameNanos) - gameTime;
          default -> throw new IllegalArgumentException(field.toString());
        });
  }
}
