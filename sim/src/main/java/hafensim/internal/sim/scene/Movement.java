package hafensim.internal.sim.scene;

import static hafensim.internal.sim.input.Attribute.Move.UNITS_A_STEP;
import static hafensim.internal.sim.input.Attribute.WalkStep.SECONDS_A_TICK;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Datum;
import java.util.Map;

/** An object's walk, homing or follow, and how far it has got. */
sealed interface Movement {
  /** The client moves things a little slower than the server, so that its news pushes them on. */
  double PACE = 0.9;

  Motion motion();

  default void tick(double dt) {}

  int checksum();

  /** What the server asked for, by the columns of {@link Table#MOVES}. */
  Map<String, Datum> cells();

  private static Datum units(int steps) {
    return new Datum.Real(steps * UNITS_A_STEP);
  }

  /** The client's {@code LinMove}. */
  final class Walk implements Movement {
    /** How long it goes on past the last step. */
    private static final double GRACE_SECONDS = 0.5;

    final Attribute.Walk line;
    private double seconds;
    private double lastStepSeconds;
    private double endSeconds = Double.POSITIVE_INFINITY;
    private boolean stalled;

    Walk(Attribute.Walk line) {
      this.line = line;
    }

    @Override
    public Motion motion() {
      return Motion.WALKING;
    }

    void step(Attribute.WalkStep step) {
      lastStepSeconds = step.time() * SECONDS_A_TICK;
      if (lastStepSeconds > seconds) {
        seconds = lastStepSeconds;
        stalled = false;
      }
      endSeconds = step.end() < 0 ? Double.POSITIVE_INFINITY : step.end() * SECONDS_A_TICK;
    }

    @Override
    public void tick(double dt) {
      if (stalled) {
        return;
      }
      seconds += dt * PACE;
      if (seconds > endSeconds) {
        seconds = endSeconds;
      } else if (seconds > lastStepSeconds + GRACE_SECONDS) {
        seconds = lastStepSeconds + GRACE_SECONDS;
        stalled = true;
      }
    }

    double x() {
      return line.x() * UNITS_A_STEP + line.vx() * UNITS_A_STEP * seconds;
    }

    double y() {
      return line.y() * UNITS_A_STEP + line.vy() * UNITS_A_STEP * seconds;
    }

    @Override
    public int checksum() {
      return motion().checksum(seconds, line.vx() * UNITS_A_STEP, line.vy() * UNITS_A_STEP);
    }

    @Override
    public Map<String, Datum> cells() {
      return Map.of(
          "fromX",
          units(line.x()),
          "fromY",
          units(line.y()),
          "vx",
          units(line.vx()),
          "vy",
          units(line.vy()));
    }
  }

  /** It goes from its object's position towards its target's. */
  final class Homing implements Movement {
    /** Nearer than this, there is no direction to go in. */
    private static final double LEAST_UNITS = 0.00001;

    Attribute.Homing aim;
    double distance;

    Homing(Attribute.Homing aim) {
      this.aim = aim;
    }

    @Override
    public Motion motion() {
      return Motion.HOMING;
    }

    @Override
    public void tick(double dt) {
      distance += aim.speed() * UNITS_A_STEP * (dt * PACE);
    }

    /** On one axis, of a way whose whole length is given. */
    double between(double from, double to, double length) {
      if (distance > length) {
        return to;
      }
      return length > LEAST_UNITS ? from + (to - from) * (distance / length) : from;
    }

    @Override
    public int checksum() {
      return motion().checksum(distance, aim.speed() * UNITS_A_STEP, 0);
    }

    @Override
    public Map<String, Datum> cells() {
      return Map.of(
          "chases",
          new Datum.Count(aim.target()),
          "toX",
          units(aim.x()),
          "toY",
          units(aim.y()),
          "speed",
          units(aim.speed()));
    }
  }

  /** It is drawn wherever its target is. */
  record Follow(long target) implements Movement {
    @Override
    public Motion motion() {
      return Motion.FOLLOWING;
    }

    @Override
    public int checksum() {
      return motion().checksum(0, 0, 0);
    }

    @Override
    public Map<String, Datum> cells() {
      return Map.of("follows", new Datum.Count(target));
    }
  }
}
