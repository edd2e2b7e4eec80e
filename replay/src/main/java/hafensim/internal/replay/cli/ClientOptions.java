package hafensim.internal.replay.cli;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that can run a real client. */
final class ClientOptions {
  @Option(
      names = "--client",
      paramLabel = "JAR",
      description =
          "Run this client's own code in place of the model: a jar, a folder of classes or a"
              + " classpath.")
  @Nullable String client;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "Stop a client that works this long on one frame or message. Default: 30s.")
  @Nullable String timeout;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "The client's own fields and settings. See docs/profiles.md.")
  @Nullable Path profile;

  private @Nullable ClientBuild build;

  /** Null for the model. */
  @Nullable ClientBuild build() {
    if (isClient(client)) {
      build = build == null ? new ClientBuild(requireNonNull(client), setup()) : build;
    } else if (profile != null) {
      throw new BadInput("a profile is for a real client, so --profile needs --client");
    }
    return build;
  }

  /** A second client to compare with; null for the model. */
  @Nullable ClientBuild reference(@Nullable String classpath) {
    return isClient(classpath)
        ? new ClientBuild(requireNonNull(classpath), setup().asReference())
        : null;
  }

  private static boolean isClient(@Nullable String classpath) {
    return classpath != null && !classpath.equals("model");
  }

  private ClientSetup setup() {
    return new ClientSetup(
        timeout == null ? ClientSetup.USUAL.patienceNanos() : Times.parse(timeout), profile, false);
  }

  Schema schema() {
    ClientBuild chosen = build();
    return chosen == null ? Schema.MODEL : chosen.schema();
  }
}
