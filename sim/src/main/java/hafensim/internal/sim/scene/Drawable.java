package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.session.Resource;
import org.jspecify.annotations.Nullable;

/**
 * What an object is drawn as.
 *
 * @param state null for a composite
 * @param planting its sprouts, if it is a plant
 */
record Drawable(
    int resourceId, Resource resource, @Nullable Bytes state, @Nullable Planting planting) {
  /** A scent trail, whose smoke is never withheld. */
  boolean isClue() {
    return resource.name().equals("gfx/terobjs/clue");
  }

  /** It may be a plant, for all that we know. */
  boolean unknown() {
    return state != null && resource.facts() == null;
  }

  int sprouts() {
    return planting == null ? 0 : planting.parts();
  }
}
