package hafensim.internal.recorder.probe;

import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Finds the parts of one of the client's objects. */
public final class GobParts {
  /** The class of the attribute that makes an object sway. */
  public static final String SWAY = "haven.res.lib.svaj.GobSvaj";

  public static final String DRAWABLE = "haven.Drawable";

  private GobParts() {}

  /** Forks hang overlays of their own on objects, and those are none of the session's. */
  public static boolean isServers(Object overlay) {
    return Peek.is(Peek.orNull(overlay, "sm"), "haven.OCache$OlSprite");
  }

  public static @Nullable Object drawable(Object gob) {
    return attribute(gob, DRAWABLE);
  }

  public static @Nullable Object sway(Object gob) {
    return attribute(gob, SWAY);
  }

  /** Asks for no view of the map, since the map would keep one for every object. */
  private static @Nullable Object attribute(Object gob, String kindName) {
    AtomicReference<@Nullable Object> found = new AtomicReference<>();
    ((Map<?, ?>) Peek.get(gob, "attr"))
        .forEach(
            (kind, attribute) -> {
              if (((Class<?>) kind).getName().equals(kindName)) {
                found.set(attribute);
              }
            });
    return found.get();
  }
}
