package hafensim.internal.recorder.profile;

import org.jspecify.annotations.Nullable;

/** The interface of a client that is being replayed, where a path can start. */
public interface Screen {
  /** Whether this replay does not build the game's interface at all. */
  boolean isLeftOut();

  /** The client's {@code UI}. Null until the session has one. */
  @Nullable Object ui();

  /** By a scenario's name for it, or by the server's id. Null while there is none. */
  @Nullable Object widget(String name);
}
