package hafensim.internal.recorder.probe;

import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Light;
import java.awt.Color;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the frames in which the light has moved, since the client keeps no count of its suns. */
public final class SunWatch {
  private final Peek.Handle[] fields;
  private final @Nullable Object[] last;
  private long rebuilds;

  public SunWatch(Object glob) {
    fields =
        Stream.of("lightamb", "lightdif", "lightspc", "lightang", "lightelev")
            .map(name -> new Peek.Handle(glob, name))
            .toArray(Peek.Handle[]::new);
    last = new Object[fields.length];
  }

  /** Under the client's lock. */
  public void look(Object glob) {
    look(glob, Choice.Switch.OFF);
  }

  /** The same, for a sun that is built from the fork's preview while there is one. */
  public void look(Object glob, Choice sun) {
    Object[] previewed = sun instanceof Choice.Preview preview ? values(preview.light()) : null;
    boolean moved = false;
    for (int i = 0; i < fields.length; i++) {
      Object value = previewed == null ? fields[i].in(glob) : previewed[i];
      if (!Objects.equals(value, last[i])) {
        last[i] = value;
        moved = true;
      }
    }
    rebuilds += moved && last[0] != null ? 1 : 0;
  }

  /** As the client's fields would hold them. */
  private static Object[] values(Light light) {
    return new Object[] {
      colour(light.ambient()),
      colour(light.diffuse()),
      colour(light.specular()),
      light.angle(),
      light.elevation()
    };
  }

  private static Color colour(int rgba) {
    return new Color(Integer.rotateRight(rgba, 8), true);
  }

  public long rebuilds() {
    return rebuilds;
  }
}
