package hafensim.internal.recorder.probe;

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
    boolean moved = false;
    for (int i = 0; i < fields.length; i++) {
      Object value = fields[i].in(glob);
      if (!Objects.equals(value, last[i])) {
        last[i] = value;
        moved = true;
      }
    }
    rebuilds += moved && last[0] != null ? 1 : 0;
  }

  public long rebuilds() {
    return rebuilds;
  }
}
