package hafensim.internal.replay.cli;

import hafensim.internal.recorder.log.privacy.ObjectState;
import picocli.CommandLine.Option;

/** The options of every command that makes a log of a player's session. */
final class PrivacyOptions {
  @Option(
      names = "--no-state",
      description =
          "Leave out the objects' short state bytes too, and not only those that can be the id of a"
              + " player's own picture. The model's fields stay the same.")
  boolean noState;

  ObjectState state() {
    return noState ? ObjectState.LEFT_OUT : ObjectState.SHORT_ONLY;
  }
}
