package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.session.Refusal;

/**
 * The puffs of a smoke plume. Real puffs are random, and the model assumes the case that ends
 * latest, with one puff in each step. So only the youngest puff matters. While the plume burns in
 * the scene that puff is always one step old, so the model computes it only when the plume stops.
 */
final class Plume {

  /** The steps by which the scene's puffs have aged. */
  static final class Steps {
    private long count;
    private float last;

    void take(float dt) {
      count++;
      last = Math.min(dt, 0.25f);
    }
  }

  private static final long NOT_BURNING = Long.MAX_VALUE;

  private final float life;
  private boolean hasPuff;
  private float age;
  private long burningSince = NOT_BURNING;

  Plume(Bytes state, boolean old) throws Refusal {
    life = PlumeState.lifeSeconds(state);
    hasPuff = old;
    age = 0.1f;
  }

  /** Says whether it is in the scene and not ending from now on. */
  void setBurning(boolean burning, Steps steps) {
    if (steps.count > burningSince) {
      age = 0;
      hasPuff = true;
      age(steps);
    }
    burningSince = burning ? steps.count : NOT_BURNING;
  }

  void age(Steps steps) {
    age += steps.last;
    hasPuff &= age <= life;
  }

  boolean hasPuff() {
    return hasPuff;
  }
}
