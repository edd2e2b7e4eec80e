package hafensim.internal.replay.scenario.init;

import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The scenarios that come with hafensim.
 *
 * @param root the folder that holds {@code scenarios} and every file that they name
 */
public record Bundle(Path root) {
  static final String SCENARIOS = "scenarios";

  /** These need a real client. Its folders show the bugs of single forks, and are left alone. */
  static final String EXAMPLES = "examples";

  /** From the jar up to the root: 2 in the archive, and 3 in a checkout. */
  private static final int MOST_LEVELS = 3;

  /** Those of the checkout or the archive that this code runs from. */
  public static Bundle installed() {
    Path code =
        Path.of(
            URI.create(
                Bundle.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    return Stream.iterate(code.getParent(), Objects::nonNull, Path::getParent)
        .limit(MOST_LEVELS)
        .filter(root -> Files.exists(root.resolve(SCENARIOS).resolve("scenario.schema.json")))
        .map(Bundle::new)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "the bundled scenarios are not beside "
                        + code
                        + "; run it from a checkout or from the whole archive"));
  }

  /** Relative to the root, and in order. An example in a folder is of one fork, and is left out. */
  List<Path> scenarios() {
    Path examples = root.resolve(EXAMPLES);
    return Library.find(Stream.of(examples, root.resolve(SCENARIOS)).filter(Files::exists).toList())
        .stream()
        .filter(file -> !file.startsWith(examples) || examples.equals(file.getParent()))
        .map(root::relativize)
        .filter(name -> !name.startsWith(EXAMPLES) || name.getNameCount() == 2)
        .toList();
  }

  /** Copies a scenario with its goldens, log and resources. Each keeps its place under the root. */
  void copy(Path name, Path to) throws IOException {
    Scenario scenario = Scenario.read(root.resolve(name));
    List<Path> files = new ArrayList<>(scenario.source().files());
    if (scenario.golden() != null) {
      files.add(scenario.golden().file());
    }
    for (Path file : files) {
      if (!file.normalize().startsWith(root)) {
        throw scenario.place().error("it needs " + file + ", which is outside " + root);
      }
      copyFile(root.relativize(file.normalize()), to);
    }
  }

  /** Or a folder. It does nothing if the copy is there already, or the original is not. */
  void copyFile(Path name, Path to) throws IOException {
    if (Files.exists(to.resolve(name)) || !Files.exists(root.resolve(name))) {
      return;
    }
    try (Stream<Path> all = Files.walk(root.resolve(name))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        Path copy = to.resolve(root.relativize(file));
        PathUtils.createParentDirectories(copy);
        // Files.copy would keep the mode of a read-only installation.
        Files.write(copy, Files.readAllBytes(file));
      }
    }
  }
}
