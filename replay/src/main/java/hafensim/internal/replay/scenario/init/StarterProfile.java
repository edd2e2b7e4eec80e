package hafensim.internal.replay.scenario.init;

import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.client.host.ClientBuild;
import java.util.Map;

/** A profile that means what the client's present one does, with examples in its comments. */
final class StarterProfile {
  private StarterProfile() {}

  static String of(ClientBuild client) {
    Profile profile = client.profile();
    // --profile takes the place of the one in the client's jar, so that one's lines are needed too.
    String own = client.ownProfileText();
    String start =
        own == null
            ? Templates.fill("profile.yaml", Map.of("name", profile.name()))
            : own.stripTrailing() + "\n";
    return start + Templates.fill("examples.yaml", Map.of()) + shipped(profile);
  }

  private static String shipped(Profile profile) {
    StringBuilder text = new StringBuilder();
    profile
        .settings()
        .forEach(
            (setting, option) -> {
              if (option.read().optional()) {
                text.append("#   " + setting + " is " + option.read().text() + "\n");
              }
            });
    return text.isEmpty()
        ? ""
        : "\n"
            + "# The shipped profiles already give this client these settings. `hafensim doctor`"
            + " tries each.\n"
            + text;
  }
}
