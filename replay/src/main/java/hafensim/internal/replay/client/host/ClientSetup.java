package hafensim.internal.replay.client.host;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants a client to be run.
 *
 * @param patienceNanos how long it may work on one message or frame
 * @param profile null for the one at the root of the client's classpath, if there is one
 * @param reference whether it is only there to be compared with, so that it may lack what the
 *     profile names
 * @param jvmArgs flags for its JVM, which follow the profile's
 * @param resources places whose code may run, which come before the profile's
 * @param debugging null unless it is to wait for a debugger
 * @param say takes each line for the user while it runs
 */
public record ClientSetup(
    long patienceNanos,
    @Nullable Path profile,
    boolean reference,
    List<String> jvmArgs,
    List<Path> resources,
    @Nullable Debugging debugging,
    Consumer<String> say) {
  public static final ClientSetup USUAL =
      new ClientSetup(
          30 * Times.SECOND,
          null,
          false,
          List.of(),
          List.of(),
          null,
          line -> System.err.println("hafensim: " + Plain.line(line)));

  public ClientSetup {
    for (String flag : jvmArgs) {
      if (!flag.startsWith("-")) {
        throw new BadInput(
            "a JVM's flag starts with -, and is one word, as in --add-opens=A/B=C, not '"
                + flag
                + "'");
      }
    }
  }

  public ClientSetup withProfile(Path file) {
    return new ClientSetup(patienceNanos, file, reference, jvmArgs, resources, debugging, say);
  }

  public ClientSetup withJvmArgs(List<String> flags) {
    return new ClientSetup(patienceNanos, profile, reference, flags, resources, debugging, say);
  }

  public ClientSetup withResources(List<Path> places) {
    return new ClientSetup(patienceNanos, profile, reference, jvmArgs, places, debugging, say);
  }

  public ClientSetup asReference() {
    return new ClientSetup(patienceNanos, profile, true, jvmArgs, resources, null, say);
  }

  ClientSetup withoutDebugging() {
    return new ClientSetup(patienceNanos, profile, reference, jvmArgs, resources, null, say);
  }

  /** As a command line has them, each after a space. */
  String options() {
    return (profile == null ? "" : " --profile " + Plain.argument(profile.toString()))
        + resources.stream()
            .map(place -> " --resources " + Plain.argument(place.toString()))
            .collect(joining())
        + jvmArgs.stream().map(flag -> " --jvm-arg " + Plain.quoted(flag)).collect(joining());
  }
}
