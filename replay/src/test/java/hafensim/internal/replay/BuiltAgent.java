package hafensim.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

/** The agent, as the build has packed it. */
public final class BuiltAgent {
  private BuiltAgent() {}

  /** Fails the test if the jar is missing. */
  public static Path jar() {
    Path jar = Run.ROOT.resolve("recorder/target/hafensim-agent.jar");
    assertThat(jar).as("the agent's jar, which `mvn verify` builds").isRegularFile();
    return jar;
  }
}
