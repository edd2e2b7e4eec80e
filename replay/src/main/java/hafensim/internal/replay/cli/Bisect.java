package hafensim.internal.replay.cli;

import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.sim.BadInput;
import org.jspecify.annotations.Nullable;

/** The statuses that {@code git bisect run} gives a meaning of its own. */
final class Bisect {
  static final int SKIP = 125;
  static final int ABORT = 128;

  private Bisect() {}

  /** Says why, and skips only a commit whose own build is at fault. */
  static int refuse(BadInput why, @Nullable String client, Console console) {
    console.say(String.valueOf(why.getMessage()));
    return why instanceof Undrivable undrivable && undrivable.concerns(client) ? SKIP : ABORT;
  }
}
