package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The model or the real client that scenarios are run on.
 *
 * @param client null for the model
 * @param name that of the client's own goldens
 */
public record Target(@Nullable ClientBuild client, String name, AcceptedSkips skips) {
  public static final String USUAL_NAME = "client";
  public static final Target MODEL = new Target(null, USUAL_NAME, AcceptedSkips.NONE);

  public Target {
    if (!name.matches("[A-Za-z0-9_-]{1,40}")) {
      throw new BadInput(
          "a client's name goes into file names, so it is letters, digits, - and _, not '"
              + name
              + "'");
    }
  }

  /** The session as this one gets it. */
  public Source seen(Source source) {
    return client == null ? source : source.whole();
  }

  public Schema schema() {
    return client == null ? Schema.MODEL : client.schema();
  }

  /** As a scenario's {@code known} names it. */
  String engine() {
    return client == null ? "model" : "client";
  }

  /** Where this one's own golden is, or would be, beside the one that all share. */
  public Path ownGolden(Path shared) {
    return client == null
        ? shared
        : shared.resolveSibling(
            String.valueOf(shared.getFileName()).replaceFirst("golden$", name + ".golden"));
  }

  /** What a command needs in order to run on this too. */
  public String options() {
    return client == null ? "" : client.options();
  }

  /** How many replays may run side by side. */
  public int threads() {
    int cores = Runtime.getRuntime().availableProcessors();
    return client == null ? cores : Math.min(cores, client.mostAtOnce());
  }

  /** What {@code check} needs in order to use the same goldens. */
  String naming() {
    return name.equals(USUAL_NAME) ? "" : " --client-name " + name;
  }
}
