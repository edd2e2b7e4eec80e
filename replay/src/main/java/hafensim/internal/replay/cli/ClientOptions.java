package hafensim.internal.replay.cli;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.client.host.Debugging;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that can run a real client. */
final class ClientOptions {
  static final String JVM_ARG_ALONE =
      "--jvm-arg is for a real client's JVM, so it needs --client; JAVA_OPTS is for hafensim's own";
  static final String JVM_ARG =
      "A flag for the client's JVM, such as -ea, -Xmx2g or -javaagent:JAR. Repeatable.";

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

  @Option(names = "--jvm-arg", paramLabel = "FLAG", description = JVM_ARG)
  List<String> jvmArgs = new ArrayList<>();

  @Option(
      names = "--debug",
      description =
          "Wait for a debugger, on loopback, before the client starts. There is no timeout.")
  boolean debug;

  @Option(
      names = "--debug-at",
      paramLabel = "FRAME|TIME",
      description =
          "The same, but first run up to a frame's number, such as 120, or a time, such as 2s.")
  @Nullable String debugAt;

  @Option(
      names = "--debug-port",
      paramLabel = "N",
      description = "Where to wait, or 0 for any free port. Default: " + Debugging.USUAL_PORT + ".")
  @Nullable Integer debugPort;

  @Spec @Nullable CommandSpec command;

  private @Nullable ClientBuild build;
  private boolean hasReference;

  /** Null for the model. */
  @Nullable ClientBuild build() {
    return build(List.of());
  }

  /** Takes the places whose code may run, for a command that reads no log of its own. */
  @Nullable ClientBuild build(List<Path> resources) {
    if (isClient(client)) {
      build = build == null ? new ClientBuild(requireNonNull(client), setup(resources)) : build;
    } else if (!resources.isEmpty()) {
      throw new BadInput(
          "here --resources lets a real client run a resource's code, so it needs --client; a"
              + " scenario names the rest under `resources:`");
    } else if (profile != null) {
      throw new BadInput("a profile is for a real client, so --profile needs --client");
    } else if (debugging() != null) {
      throw new BadInput("only a real client can be debugged, so --debug needs --client");
    } else if (!jvmArgs.isEmpty() && !hasReference) {
      throw new BadInput(JVM_ARG_ALONE);
    }
    return build;
  }

  /** A second client to compare with; null for the model. */
  @Nullable ClientBuild reference(@Nullable String classpath) {
    hasReference = isClient(classpath);
    return hasReference
        ? new ClientBuild(requireNonNull(classpath), setup(List.of()).asReference())
        : null;
  }

  private static boolean isClient(@Nullable String classpath) {
    return classpath != null && !classpath.equals("model");
  }

  private ClientSetup setup(List<Path> resources) {
    return new ClientSetup(
        timeout == null ? ClientSetup.USUAL.patienceNanos() : Times.parse(timeout),
        profile,
        false,
        jvmArgs,
        resources,
        debugging(),
        line -> Console.say(requireNonNull(command).commandLine().getErr(), line));
  }

  private @Nullable Debugging debugging() {
    int port = debugPort == null ? Debugging.USUAL_PORT : debugPort;
    if (debugAt != null) {
      return Debugging.at(debugAt, port);
    }
    return debug || debugPort != null ? Debugging.fromTheStart(port) : null;
  }

  Schema schema() {
    ClientBuild chosen = build();
    return chosen == null ? Schema.MODEL : chosen.schema();
  }
}
