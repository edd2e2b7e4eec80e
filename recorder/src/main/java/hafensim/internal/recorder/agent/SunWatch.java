package hafensim.internal.recorder.agent;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the frames in which the light has moved, since the client keeps no count of its suns. */
final class SunWatch {
  private final Peek.Handle[] fields;
  private final @Nullable Object[] last;
  private long rebuilds;

  SunWatch(Object glob) {
    fields =
        Stream.of("lightamb", "lightdif", "lightspc", "lightang", "lightelev")
            .map(name -> new Peek.Handle(glob, name))
            .toArray(Peek.Handle[]::new);
    last = new Object[fields.length];
  }

  /** Under the client's lock. */
  void look(Object glob) {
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

  long rebuilds() {
    return rebuilds;
  }
}
