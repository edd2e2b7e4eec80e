package hafensim.junit;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.scenario.check.AcceptedSkips;
import hafensim.internal.replay.scenario.check.Target;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A build of the game's client, whose own code is to run in place of the model. It runs in a JVM of
 * its own, so it need not be on the tests' classpath. Each method gives a new one.
 *
 * <pre>{@code
 * Scenarios.on(Client.of("build/hafen.jar").acceptSkips("smoke", "dormant"), Path.of("sim"))
 * }</pre>
 */
public final class Client {
  final Target target;

  private Client(Target target) {
    this.target = target;
  }

  /** Of a jar, a folder of classes or a classpath, as {@code --client} takes it. */
  public static Client of(String classpath) {
    return new Client(
        new Target(
            new ClientBuild(classpath, ClientSetup.USUAL), Target.USUAL_NAME, AcceptedSkips.NONE));
  }

  /** Sets the file that declares its own fields and settings, as {@code --profile} does. */
  public Client profile(Path file) {
    return with(setup -> setup.withProfile(file));
  }

  /**
   * Sets the flags for its JVM, such as {@code -ea} or JaCoCo's agent, as {@code --jvm-arg} does.
   */
  public Client jvmArgs(String... flags) {
    return Playback.checked(() -> with(setup -> setup.withJvmArgs(List.of(flags))));
  }

  /**
   * Sets the folders and jars of resources whose code it may run, as {@code --resources} does.
   * Those that a scenario names give facts and art alone.
   */
  public Client resources(Path... places) {
    return with(setup -> setup.withResources(List.of(places)));
  }

  private Client with(UnaryOperator<ClientSetup> change) {
    ClientBuild build = requireNonNull(target.client());
    return new Client(
        new Target(
            new ClientBuild(build.classpath(), change.apply(build.setup())),
            target.name(),
            target.skips()));
  }

  /** Sets the name of its own goldens, as {@code --client-name} does. */
  public Client named(String name) {
    return Playback.checked(() -> new Client(new Target(target.client(), name, target.skips())));
  }

  /** Sets all that it may lack, as {@code --accept-skip} does. */
  public Client acceptSkips(String... names) {
    return Playback.checked(
        () ->
            new Client(
                new Target(target.client(), target.name(), AcceptedSkips.parse(List.of(names)))));
  }

  /**
   * Starts it, logs it in and runs its first frame, so that a test can play it. The items are those
   * of {@link Game#send}. Name the {@code player} among them, if there is to be one. With none, the
   * camera looks at their first object.
   */
  public Game start(String... items) {
    return Game.start(requireNonNull(target.client()), items);
  }
}
