package hafensim.internal.recorder.profile;

import org.jspecify.annotations.Nullable;

/**
 * A term that has been looked up in one client.
 *
 * @param type what the client declares it to be
 */
record Code(Class<?> type, Run run) {
  /** Throws a {@code Misplaced} for a wrong line, and whatever the client throws as it is. */
  interface Run {
    @Nullable Object in(Scope scope);
  }

  /** A path has led to one of our stand-ins, which has none of the real thing's members. */
  static final class StandInReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    StandInReached() {
      super("it leads to one of hafensim's stand-ins", null, false, false);
    }
  }

  @Nullable Object in(Scope scope) {
    return run.in(scope);
  }
}
