package hafensim.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.view.BuiltInField;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
  @Test
  void theFieldsPageListsEveryFieldAsDeclared() throws IOException {
    List<String> declared =
        Arrays.stream(BuiltInField.values())
            .map(field -> "| `" + field + "` | " + field.type() + " | " + field.meaning() + " |")
            .toList();
    assertThat(Files.readAllLines(Run.ROOT.resolve("docs/fields.md"))).containsSequence(declared);
  }

  @Test
  void theCoveragePageNamesOnlyScenariosThatExist() throws IOException {
    List<String> named =
        Pattern.compile("`([a-z]+/[a-z-]+)`")
            .matcher(Files.readString(Run.ROOT.resolve("docs/coverage.md")))
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(named)
        .hasSizeGreaterThan(60)
        .allSatisfy(name -> assertThat(Run.ROOT.resolve("scenarios/" + name + ".yaml")).exists());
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
}
