package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;

/** What follows the agent's jar in its flag: {@code out=DIR}, {@code no-state}, both or nothing. */
public record AgentOptions(Path folder, ObjectState state) {
  private static final String NO_STATE = "no-state";

  /** A folder's name may hold a comma, so the other option is looked for only at the two ends. */
  public static AgentOptions parse(String text) {
    String out = text.replaceFirst("^" + NO_STATE + "(,|\\z)|," + NO_STATE + "\\z", "");
    if (!out.isEmpty() && !out.matches("(?s)out=.+")) {
      throw new BadInput("the agent's options are out=DIR and no-state, and it was given " + text);
    }
    return new AgentOptions(
        Path.of(out.isEmpty() ? "hafensim-logs" : out.substring("out=".length())),
        out.equals(text) ? ObjectState.KEPT : ObjectState.LEFT_OUT);
  }

  /** As {@link #parse} reads them. */
  public String text() {
    return (state == ObjectState.LEFT_OUT ? NO_STATE + "," : "") + "out=" + folder;
  }
}
