package hafensim.internal.replay.scenario.init;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.replay.client.host.Classpath;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.text.Shell;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A GitHub Actions job that builds the client and checks the new folder. */
final class CiJob {
  /** In a hidden folder, where {@code check} does not take it for a scenario. */
  static final String FILE_NAME = ".github/workflows/hafensim.yml";

  private final Path repository;
  private final Set<String> wants = new LinkedHashSet<>();
  private final String text;

  /** Takes where hafensim itself is, too. */
  CiJob(Path folder, String classpath, Path tool) {
    Path absolute = folder.toAbsolutePath().normalize();
    Path here = Path.of("").toAbsolutePath();
    repository =
        Stream.iterate(absolute, Objects::nonNull, Path::getParent)
            .filter(each -> Files.exists(each.resolve(".git")))
            .findFirst()
            .orElse(absolute.startsWith(here) ? here : requireNonNull(absolute.getParent()));
    String scenarios = relative(absolute);
    String client = Classpath.parts(classpath).stream().map(this::clientPart).collect(joining(":"));
    // A commit from Windows has no run bit.
    String command =
        "bash "
            + launcher(tool)
            + " check "
            + Shell.POSIX.path(scenarios)
            + " --client "
            + Shell.POSIX.path(client)
            + " --profile "
            + Shell.POSIX.path(scenarios + "/" + Profile.FILE_NAME)
            + " --junit scenarios.xml";
    String build = build();
    text =
        Templates.fill(
            "job.yml",
            Map.of(
                "wants",
                wants.stream()
                    .map(want -> "# To do: " + Plain.line(want) + "\n")
                    .collect(joining()),
                "java",
                Integer.toString(Runtime.version().feature()),
                "build",
                build,
                "command",
                Plain.line(command)));
  }

  private String launcher(Path tool) {
    if (tool.startsWith(repository)) {
      return Shell.POSIX.path("./" + relative(tool.resolve("hafensim")));
    }
    wants.add(
        "add hafensim to the repository as hafensim/, as a submodule or as the unpacked archive");
    return "hafensim/hafensim";
  }

  private String build() {
    if (Files.exists(repository.resolve("build.xml"))) {
      return "- run: ant";
    }
    wants.add("add the step that builds the client to that job");
    return "# Build the client here.";
  }

  /** A star is no part of a path on Windows. */
  private String clientPart(String part) {
    boolean eachJar = part.endsWith("*");
    Path path =
        Path.of(eachJar ? part.substring(0, part.length() - 1) : part).toAbsolutePath().normalize();
    if (!path.startsWith(repository)) {
      wants.add("correct that job's --client, since it names files outside the repository");
      return part;
    }
    return relative(path) + (eachJar ? "/*" : "");
  }

  private String relative(Path path) {
    return path.equals(repository)
        ? "."
        : repository.relativize(path).toString().replace(File.separatorChar, '/');
  }

  String text() {
    return text;
  }

  /** What the user has to do before it can run. */
  Set<String> wants() {
    return wants;
  }
}
