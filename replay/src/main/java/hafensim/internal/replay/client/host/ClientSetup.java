package hafensim.internal.replay.client.host;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Times;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How the user wants a client to be run.
 *
 * @param patienceNanos how long it may work on one message or frame
 * @param profile null for the one at the root of the client's classpath, if there is one
 * @param reference whether it is only there to be compared with, so that it may lack what the
 *     profile names
 */
public record ClientSetup(long patienceNanos, @Nullable Path profile, boolean reference) {
  public static final ClientSetup USUAL = new ClientSetup(30 * Times.SECOND, null, false);

  public ClientSetup withProfile(Path file) {
    return new ClientSetup(patienceNanos, file, reference);
  }

  public ClientSetup asReference() {
    return new ClientSetup(patienceNanos, profile, true);
  }

  /** As a command line has them, each after a space. */
  String options() {
    return profile == null ? "" : " --profile " + Plain.argument(profile.toString());
  }
}
