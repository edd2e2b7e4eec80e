package hafensim.internal.recorder.probe;

import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the parts of one of the client's objects. */
public final class GobParts {
  /** The class of the attribute that makes an object sway. */
  public static final String SWAY = "haven.res.lib.svaj.GobSvaj";

  private GobParts() {}

  /** Forks hang overlays of their own on objects, and those are none of the session's. */
  public static boolean isServers(Object overlay) {
    return Peek.is(Peek.orNull(overlay, "sm"), "haven.OCache$OlSprite");
  }

  public static @Nullable Object drawable(Object gob) {
    AtomicReference<@Nullable Object> found = new AtomicReference<>();
    eachAttribute(
        gob,
        (kind, attribute) -> {
          if (((Class<?>) kind).getName().equals("haven.Drawable")) {
            found.set(attribute);
          }
        });
    return found.get();
  }

  /** Asks for no view of the map, since the map would keep one for every object. */
  public static void eachAttribute(Object gob, BiConsumer<Object, Object> action) {
    ((Map<?, ?>) Peek.get(gob, "attr")).forEach(action);
  }
}
