package hafensim.internal.replay.client.guest.boot;

import hafensim.internal.sim.BadInput;
import org.jspecify.annotations.Nullable;

/** Thrown for a client that hafensim cannot drive. The message names what the client lacks. */
public final class Undrivable extends BadInput {
  private static final long serialVersionUID = 1;

  private final String classpath;

  public Undrivable(String why) {
    this("", why);
  }

  public Undrivable(String classpath, String message) {
    super(message);
    this.classpath = classpath;
  }

  public boolean concerns(@Nullable String client) {
    return classpath.equals(client);
  }
}
