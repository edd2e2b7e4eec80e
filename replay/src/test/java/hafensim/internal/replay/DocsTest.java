package hafensim.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.sim.view.BuiltInField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
  private static final List<String> OTHER_PAGES =
      List.of(
          "README.md",
          "CHANGELOG.md",
          "examples/README.md",
          "fixtures/README.md",
          "scenarios/README.md");

  @Test
  void theReferenceNamesEveryGroupOfFields() throws IOException {
    List<String> groups =
        Arrays.stream(BuiltInField.values())
            .map(field -> "`" + field.toString().replaceAll("\\..*", "") + "`")
            .toList();
    String reference = Files.readString(Run.ROOT.resolve("docs/reference.md"));
    assertThat(reference.substring(reference.indexOf("## Fields"), reference.indexOf("## Tables")))
        .contains(groups);
  }

  @Test
  void theDocsNameOnlyScenariosThatExist() throws IOException {
    List<String> named =
        Pattern.compile("`((?:objects|plants|weather)/[a-z-]+)`")
            .matcher(
                Files.readString(Run.ROOT.resolve("docs/clients.md"))
                    + Files.readString(Run.ROOT.resolve("docs/testing.md")))
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(named)
        .hasSizeGreaterThan(5)
        .allSatisfy(name -> assertThat(Run.ROOT.resolve("scenarios/" + name + ".yaml")).exists());
  }

  @Test
  void theDevelopmentPageNamesOnlyClassesThatExist() throws IOException {
    Pattern declaration = Pattern.compile("(?:class|interface|enum|record) (\\w+)");
    Set<String> classes = new HashSet<>();
    for (String module : List.of("sim", "recorder", "replay")) {
      try (Stream<Path> paths = Files.walk(Run.ROOT.resolve(module + "/src"))) {
        for (Path file : paths.filter(path -> path.toString().endsWith(".java")).toList()) {
          declaration
              .matcher(Files.readString(file))
              .results()
              .forEach(found -> classes.add(found.group(1)));
        }
      }
    }
    List<String> named =
        Pattern.compile("`(?:[a-z]+\\.)*([A-Z][a-z]\\w*)[`.]")
            .matcher(Files.readString(Run.ROOT.resolve("docs/development.md")))
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(named).hasSizeGreaterThan(20).filteredOn(name -> !classes.contains(name)).isEmpty();
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    List<Path> pages;
    try (Stream<Path> docs = Files.list(Run.ROOT.resolve("docs"))) {
      pages =
          Stream.concat(OTHER_PAGES.stream().map(Run.ROOT::resolve), docs)
              .filter(page -> page.toString().endsWith(".md"))
              .toList();
    }
    Pattern local = Pattern.compile("]\\(([^:#)]*)(?:#([^)]+))?\\)");
    for (Path page : pages) {
      for (MatchResult link : local.matcher(Files.readString(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("%s in %s", link.group(), page).exists();
        if (link.group(2) != null) {
          assertThat(anchors(target)).as("%s in %s", link.group(), page).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  @Test
  void theReadmesFirstCommandPrintsWhatItShows() throws IOException {
    String readme = Files.readString(Run.ROOT.resolve("README.md"));
    String command =
        readme.lines().filter(line -> line.startsWith("./hafensim ")).findFirst().orElseThrow();
    List<String> words =
        Stream.of(command.split(" ", -1))
            .skip(1)
            .map(word -> word.startsWith("fixtures/") ? Run.ROOT.resolve(word).toString() : word)
            .toList();
    Run run = Run.of(words);
    assertThat(run.err()).isEmpty();
    assertThat(readme).contains(run.ok());
  }

  /** cmd.exe passes single quotes and a comment on to the program. */
  @Test
  void noCommandOfTheReadmeHasASingleQuoteOrAComment() throws IOException {
    assertThat(Files.readAllLines(Run.ROOT.resolve("README.md")))
        .filteredOn(line -> line.matches("(\\./)?(hafensim|mvn) .*"))
        .hasSizeGreaterThan(5)
        .noneMatch(line -> line.matches(".*['#].*"));
  }

  @Test
  void eachBugAmongTheExamplesCanBeReadAndIsInTheTable() throws IOException {
    Path examples = Run.ROOT.resolve("examples");
    String table = Files.readString(examples.resolve("README.md"));
    assertThat(Library.find(List.of(examples)))
        .filteredOn(file -> !examples.equals(file.getParent()))
        .hasSizeGreaterThan(4)
        .allSatisfy(
            file -> {
              assertThat(Scenario.read(file).checks()).isNotEmpty();
              assertThat(table).contains("/" + file.getFileName() + ")");
            });
  }
}
