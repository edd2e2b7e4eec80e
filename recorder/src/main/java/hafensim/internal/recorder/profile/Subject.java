package hafensim.internal.recorder.profile;

import org.jspecify.annotations.Nullable;

/**
 * The client that a profile's lines are compiled for.
 *
 * @param screen null for a player's client, which the agent records
 */
record Subject(ClassLoader loader, @Nullable Screen screen) {
  /** What is read from such a client goes into a log, so it is never text or the interface. */
  boolean isRecorded() {
    return screen == null;
  }

  /** Null if the client has no such class. None of its code runs. */
  @Nullable Class<?> load(String className) {
    try {
      return Class.forName(className, false, loader);
    } catch (ClassNotFoundException e) {
      return null;
    } catch (NoClassDefFoundError e) {
      // Where file names ignore case, haven.glob finds the file of haven.Glob.
      if (String.valueOf(e.getMessage()).contains("wrong name")) {
        return null;
      }
      throw e;
    }
  }
}
