package haven;

/** How much of an object is left, from 0 to 1. */
public final class GobHealth extends GAttrib {
  public final float hp;

  GobHealth(int quarters) {
    hp = Utils.faulty("health") ? Math.floorDiv(quarters, 4) : quarters / 4.0f;
  }
}
