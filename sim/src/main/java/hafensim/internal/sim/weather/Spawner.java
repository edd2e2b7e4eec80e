package hafensim.internal.sim.weather;

/** Turns a rate into whole particles, carrying the fraction over. */
final class Spawner {
  float rate;
  private float carried;
  private long total;

  int spawn(float seconds) {
    carried += rate * seconds;
    int whole = (int) Math.floor(carried);
    carried -= (float) whole;
    int spawned = Math.max(whole, 0);
    total += spawned;
    return spawned;
  }

  long total() {
    return total;
  }
}
