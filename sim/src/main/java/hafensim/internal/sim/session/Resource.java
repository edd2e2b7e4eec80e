package hafensim.internal.sim.session;

import hafensim.internal.sim.input.ResourceFacts;
import org.jspecify.annotations.Nullable;

/**
 * A resource that has loaded.
 *
 * @param facts null if we do not have it, so that only its name is known
 * @param lack why we do not, or empty
 */
public record Resource(String name, int version, @Nullable ResourceFacts facts, String lack) {
  /** A smoke plume, whose rules follow from its name alone. */
  public static final String PLUME = "gfx/fx/ismoke";

  /**
   * Whether its sprite makes its object sway. Without its facts, that is in doubt only in the
   * folders where the game keeps its trees and bushes.
   */
  public ResourceFacts.Trait sways() {
    if (facts != null) {
      return ResourceFacts.Trait.of(facts.sways());
    }
    return name.startsWith("gfx/terobjs/trees/") || name.startsWith("gfx/terobjs/bushes/")
        ? ResourceFacts.Trait.UNKNOWN
        : ResourceFacts.Trait.NO;
  }

  /** How a warning names it. */
  public String describe() {
    return name + " v" + version + (lack.isEmpty() ? "" : " (" + lack + ")");
  }
}
