package hafensim.internal.replay.client.launch;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.agent.AgentOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The JVM flags of a recorded game. They go in the environment, which reaches it through any script
 * or launcher.
 *
 * @param instrument whether its runtime has {@code java.instrument}
 */
public record AgentFlags(Path jar, AgentOptions options, boolean instrument) {
  /** Upstream's jar does not ask for these, and without them JOGL fails on Windows. */
  public static final List<String> EXPORTS =
      Stream.of("java.base/java.lang", "java.desktop/sun.awt", "java.desktop/sun.java2d")
          .map(name -> "--add-exports=" + name + "=ALL-UNNAMED")
          .toList();

  public void addTo(Map<String, String> environment) {
    Stream<String> agent =
        instrument
            ? Stream.of("-javaagent:" + jar + "=" + options.text())
            : Stream.of(
                "-Xbootclasspath/a:" + jar,
                "-Djava.system.class.loader=hafensim.agent.Loader",
                "-Dhafensim.agent=" + options.text());
    add(environment, "JAVA_TOOL_OPTIONS", agent.map(AgentFlags::quoted).collect(joining(" ")));
    // Java 8 would refuse to start with these, and does not read this variable.
    add(environment, "JDK_JAVA_OPTIONS", String.join(" ", EXPORTS));
  }

  private static void add(Map<String, String> environment, String variable, String flags) {
    environment.merge(variable, flags, (old, ours) -> old + " " + ours);
  }

  private static String quoted(String flag) {
    return "\"" + flag.replace("\"", "\"'\"'\"") + "\"";
  }
}
