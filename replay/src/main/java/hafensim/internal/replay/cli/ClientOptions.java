package hafensim.internal.replay.cli;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.sim.Times;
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

  /** Null for the model. */
  @Nullable ClientBuild build() {
    return build(client);
  }

  @Nullable ClientBuild build(@Nullable String classpath) {
    long patience = timeout == null ? ClientBuild.USUAL_PATIENCE : Times.parse(timeout);
    return classpath == null || classpath.equals("model")
        ? null
        : new ClientBuild(classpath, patience);
  }
}
