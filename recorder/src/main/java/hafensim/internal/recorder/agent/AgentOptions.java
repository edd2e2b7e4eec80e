package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What follows the agent's jar in its flag: any of {@code out=DIR}, {@code profile=FILE} and {@code
 * no-state}, with commas between them.
 */
public record AgentOptions(Path folder, ObjectState state, @Nullable Path profile) {
  private static final String NO_STATE = "no-state";

  /** A path may hold a comma, so only one that comes before an option parts two. */
  private static final String BETWEEN = ",(?=(no-state,)?(out|profile)=|no-state\\z)";

  public static AgentOptions parse(String text) {
    Path folder = Path.of("hafensim-logs");
    ObjectState state = ObjectState.SHORT_ONLY;
    Path profile = null;
    for (String option : text.isEmpty() ? new String[0] : text.split(BETWEEN, -1)) {
      if (option.equals(NO_STATE)) {
        state = ObjectState.LEFT_OUT;
      } else if (option.matches("(?s)out=.+")) {
        folder = Path.of(option.substring("out=".length()));
      } else if (option.matches("(?s)profile=.+")) {
        profile = Path.of(option.substring("profile=".length()));
      } else {
        throw new BadInput(
            "the agent's options are out=DIR, profile=FILE and no-state, and it was given " + text);
      }
    }
    return new AgentOptions(folder, state, profile);
  }

  /** Gives the options in the form that {@link #parse} reads. */
  public String text() {
    return (state == ObjectState.LEFT_OUT ? NO_STATE + "," : "")
        + (profile == null ? "" : "profile=" + profile + ",")
        + "out="
        + folder;
  }
}
