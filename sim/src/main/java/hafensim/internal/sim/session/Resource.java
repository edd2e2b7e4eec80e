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

  /** How a warning names it. */
  public String describe() {
    return name + " v" + version + (lack.isEmpty() ? "" : " (" + lack + ")");
  }
}
