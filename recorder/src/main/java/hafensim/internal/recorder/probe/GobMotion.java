package hafensim.internal.recorder.probe;

import hafensim.internal.sim.input.Motion;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads how one of the client's objects moves. It calls none of the client's methods. */
public final class GobMotion {
  private static final Map<String, Motion> CLASSES =
      Map.of(
          "haven.LinMove",
          Motion.WALKING,
          "haven.Homing",
          Motion.HOMING,
          "haven.Following",
          Motion.FOLLOWING);

  private GobMotion() {}

  /** Its {@code Moving} attribute. */
  public static @Nullable Object movement(Object gob) {
    return GobParts.attribute(gob, "haven.Moving");
  }

  /** One of a fork's own kinds is none of the server's. */
  public static Motion kind(@Nullable Object movement) {
    for (Class<?> type = movement == null ? null : movement.getClass();
        type != null;
        type = type.getSuperclass()) {
      Motion motion = CLASSES.get(type.getName());
      if (motion != null) {
        return motion;
      }
    }
    return Motion.STILL;
  }

  /** See {@link Motion#checksum}. Null if this client keeps a movement in other fields. */
  public static @Nullable Integer checksum(Object movement) {
    Motion motion = kind(movement);
    return switch (motion) {
      case STILL -> 0;
      case WALKING -> {
        Object velocity = Peek.hasAll(movement, "t", "v") ? Peek.get(movement, "v") : null;
        yield velocity == null || !Peek.hasAll(velocity, "x", "y")
            ? null
            : motion.checksum(number(movement, "t"), number(velocity, "x"), number(velocity, "y"));
      }
      case HOMING ->
          Peek.hasAll(movement, "dist", "v")
              ? motion.checksum(number(movement, "dist"), number(movement, "v"), 0)
              : null;
      case FOLLOWING -> motion.checksum(0, 0, 0);
    };
  }

  private static double number(Object owner, String name) {
    return Peek.number(owner, name).doubleValue();
  }
}
