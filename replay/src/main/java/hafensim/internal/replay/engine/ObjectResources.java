package hafensim.internal.replay.engine;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers what each object is drawn as, since most of its messages do not say. */
final class ObjectResources {
  private final Map<Long, Integer> byObject = new HashMap<>();

  /**
   * Gives the id of the resource of the input's object, unless the input has it, or is only a step.
   */
  @Nullable Integer follow(Input input) {
    if (input instanceof Input.ObjectDelta delta && !delta.routine()) {
      for (Attribute each : delta.attributes()) {
        if (each instanceof Attribute.Drawable || each instanceof Attribute.Composite) {
          byObject.put(delta.id(), ((Attribute.OfResource) each).resource());
          return null;
        }
      }
      return byObject.get(delta.id());
    }
    return input instanceof Input.ObjectRemoval removal ? byObject.remove(removal.id()) : null;
  }
}
