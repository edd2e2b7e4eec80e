package hafensim.internal.sim.input;

import java.util.Locale;

/** How an object moves. It has one of these at a time. */
public enum Motion {
  STILL,
  /** In a straight line: the client's {@code LinMove}. */
  WALKING,
  HOMING,
  FOLLOWING;

  private static final long MIX = 0x9e3779b97f4a7c15L;

  /**
   * What an object that moves in this way adds to {@code motion.checksum}. It takes no id and no
   * position, so that a scrubbed log keeps its checkpoints.
   *
   * @param progress a walk's time, or a homing's distance
   * @param speed a homing's, or the first part of a walk's velocity
   */
  public int checksum(double progress, double speed, double speedY) {
    long hash = name().length();
    hash = (hash + Double.doubleToLongBits(progress)) * MIX;
    hash = (Long.rotateLeft(hash, 32) + Double.doubleToLongBits(speed)) * MIX;
    hash = (Long.rotateLeft(hash, 32) + Double.doubleToLongBits(speedY)) * MIX;
    return Long.hashCode(hash);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
