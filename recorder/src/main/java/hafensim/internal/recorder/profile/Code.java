package hafensim.internal.recorder.profile;

import org.jspecify.annotations.Nullable;

/**
 * A term of a profile, compiled against one client's classes.
 *
 * @param type what the client declares it to be
 */
record Code(Class<?> type, Run run) {
  /** Throws a {@code Misplaced} for a wrong line, and whatever the client throws as it is. */
  interface Run {
    @Nullable Object in(Scope scope);
  }

  /** A class that is written as an argument. */
  record ClassLiteral(Class<?> value) implements Run {
    @Override
    public Object in(Scope scope) {
      return value;
    }
  }

  /** A path has led to something that this replay has left out, or has only a stand-in for. */
  static final class OutOfReach extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfReach() {
      super("it leads to one of hafensim's stand-ins", null, false, false);
    }
  }

  @Nullable Object in(Scope scope) {
    return run.in(scope);
  }
}
