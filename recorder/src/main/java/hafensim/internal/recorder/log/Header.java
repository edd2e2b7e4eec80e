package hafensim.internal.recorder.log;

import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.view.Topic;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a session before its first event.
 *
 * @param formatVersion that of the {@code .hlog} that it was read from; 0 if it was not
 * @param originNanos what the client's clock read when the session began
 * @param rules the recorded client's, if known
 * @param live whether the client's frames and its loaders' work were recorded
 * @param client which build it was, or empty
 * @param topics what the log has the inputs for
 * @param decisions whether it has what the renderer and the resources' own code decided, which a
 *     live log has if it was recorded in format 3 or later
 * @param options what the recorded client's own settings do to the built-in fields
 * @param scrubbed whether it has been through {@code trim --scrub}
 * @param observing what its recorder could see of crashes, slow frames and memory
 */
public record Header(
    int formatVersion,
    long originNanos,
    @Nullable Rules rules,
    boolean live,
    String client,
    Set<Topic> topics,
    boolean decisions,
    List<ClientOption> options,
    boolean scrubbed,
    Observed.Means observing) {
  /** Makes the header of a new log. */
  public Header(
      int formatVersion,
      long originNanos,
      @Nullable Rules rules,
      boolean live,
      String client,
      Set<Topic> topics) {
    this(
        formatVersion,
        originNanos,
        rules,
        live,
        client,
        topics,
        live,
        List.of(),
        false,
        Observed.Means.NONE);
  }

  public Header with(Set<Topic> kept) {
    return new Header(
        formatVersion,
        originNanos,
        rules,
        live,
        client,
        kept,
        decisions,
        options,
        scrubbed,
        observing);
  }

  public Header asScrubbed() {
    return new Header(
        formatVersion,
        originNanos,
        rules,
        live,
        client,
        topics,
        decisions,
        options,
        true,
        observing);
  }

  /** For a session of which there are only the server's messages. */
  public static Header messagesOnly() {
    return new Header(0, 0, null, false, "", EnumSet.allOf(Topic.class));
  }
}
