package hafensim.internal.replay.client.guest.leaks;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A value that the search has reached, with the last link of the chain that led to it. It is not a
 * record, since a record's {@code equals} and {@code hashCode} would call the client's code.
 */
final class Reached {
  final Object value;

  /** Null for a root. */
  final @Nullable Reached holder;

  /** Null for a root, or an item of an array. */
  final @Nullable Field field;

  final int index;

  /** What a root is. It is empty for a class, whose static fields say that themselves. */
  final String root;

  private Reached(
      Object value, @Nullable Reached holder, @Nullable Field field, int index, String root) {
    this.value = value;
    this.holder = holder;
    this.field = field;
    this.index = index;
    this.root = root;
  }

  static Reached root(Object value, String name) {
    return new Reached(value, null, null, 0, name);
  }

  Reached field(Field through, Object held) {
    return new Reached(held, this, through, 0, "");
  }

  Reached item(int at, Object held) {
    return new Reached(held, this, null, at, "");
  }
}
