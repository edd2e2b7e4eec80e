package hafensim.internal.recorder.probe;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Finds the parts of one of the client's objects, wherever its era keeps them. */
public final class GobParts {
  /** The class of the attribute that makes an object sway. */
  public static final String SWAY = "haven.res.lib.svaj.GobSvaj";

  public static final String DRAWABLE = "haven.Drawable";

  private static final String OVERLAY = "haven.Gob$Overlay";
  private static final List<List<String>> DRAWN_FROM =
      List.of(List.of("rres"), List.of("baseres"), List.of("spr", "res"), List.of("base", "res"));

  private GobParts() {}

  public static long id(Object gob) {
    return Peek.number(gob, "id").longValue();
  }

  /** Forks hang overlays of their own on objects, and those are none of the session's. */
  public static boolean isServers(Object overlay) {
    return Peek.has(overlay, "sm")
        ? Peek.is(Peek.orNull(overlay, "sm"), "haven.OCache$OlSprite")
        : Peek.orNull(overlay, "res") != null && Peek.number(overlay, "id").intValue() >= 0;
  }

  /** The bytes of one of the server's overlays. Until November 2025 they were kept as a message. */
  public static byte[] stateOf(Object overlay) {
    Object state = Peek.get(Peek.has(overlay, "sm") ? Peek.get(overlay, "sm") : overlay, "sdt");
    return state instanceof byte[] bytes ? bytes : (byte[]) Peek.get(state, "rbuf");
  }

  /** What a drawable was built from. Until July 2023 it kept only a reference to that. */
  public static @Nullable Object resourceOf(@Nullable Object drawable) {
    for (List<String> path : DRAWN_FROM) {
      Object found = drawable;
      for (String name : path) {
        found = found != null && Peek.has(found, name) ? Peek.orNull(found, name) : null;
      }
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Whether a sprite's owner is an object or a part of one. Equipment has its own. */
  public static boolean hasGob(Object owner) {
    return isGob(owner) || Peek.has(owner, "gob");
  }

  /** Takes a sprite's owner, which in an older build is the object itself. */
  public static Object gobOf(Object owner) {
    return isGob(owner) ? owner : Peek.get(owner, "gob");
  }

  /** Whether the sprite that is being built for this owner is an overlay's. */
  public static boolean buildsOverlay(Object owner) {
    return isGob(owner)
        ? StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(OVERLAY)))
        : Peek.is(owner, OVERLAY);
  }

  private static boolean isGob(Object owner) {
    return Peek.has(owner, "ols");
  }

  public static @Nullable Object drawable(Object gob) {
    return attribute(gob, DRAWABLE);
  }

  public static @Nullable Object sway(Object gob) {
    return attribute(gob, SWAY);
  }

  public static @Nullable Object health(Object gob) {
    return attribute(gob, "haven.GobHealth");
  }

  /** Asks for no view of the map, since the map would keep one for every object. */
  static @Nullable Object attribute(Object gob, String kindName) {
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
