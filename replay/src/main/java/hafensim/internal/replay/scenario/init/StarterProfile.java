package hafensim.internal.replay.scenario.init;

import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.recorder.yaml.YamlFile;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.scenario.ScenarioWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;

/**
 * Writes a profile that is equivalent to the client's current one, with examples in its comments.
 */
final class StarterProfile {
  private StarterProfile() {}

  /** Takes the folder that it is for. */
  static String of(ClientBuild client, Path folder) throws IOException {
    Profile profile = client.profile();
    // --profile takes the place of the one in the client's jar, so that one's lines are needed too.
    String own = client.ownProfileText();
    String start =
        own == null
            ? Templates.fill("profile.yaml", Map.of("name", profile.name()))
            : moved(own, profile, folder).stripTrailing() + "\n";
    return start + Templates.fill("examples.yaml", Map.of()) + shipped(profile);
  }

  /** Its resources are relative to where it is, so the copy has to name them anew. */
  private static String moved(String own, Profile profile, Path folder) throws IOException {
    List<Yaml> named =
        YamlFile.parse(Path.of(Profile.FILE_NAME), own, "").pairs().stream()
            .filter(pair -> pair.key().text().equals("resources"))
            .flatMap(pair -> pair.value().list().stream())
            .toList();
    Path from = folder.toFile().getCanonicalFile().toPath();
    String text = own;
    // From the last, so that the places of the others stay true.
    for (int i = named.size() - 1; i >= 0; i--) {
      Path place = profile.resources().get(i).existing().toRealPath();
      Path path = Objects.equals(from.getRoot(), place.getRoot()) ? from.relativize(place) : place;
      text =
          named
              .get(i)
              .replacedIn(
                  text, ScenarioWriter.flow(FilenameUtils.separatorsToUnix(path.toString())));
    }
    return text;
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
