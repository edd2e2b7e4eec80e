package hafensim.internal.replay.scenario.golden;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenTest {
  private static final String SCENARIO =
      """
      given:
        - {wth: {rain: [1000]}}
        - {at: 1s, gob: 1}
      end: 30s
      golden: {fields: [gobs.count, rain.drops, weather.*], every: 10s, tolerance: {rain.drops: 20}}
      """;

  @TempDir Path scratch;
  private Path scenario;
  private Path golden;

  @BeforeEach
  void writeTheGolden() throws IOException {
    scenario = Files.writeString(scratch.resolve("rain.yaml"), SCENARIO);
    golden = scratch.resolve("rain.golden");
    Run missing = Run.of("check", scenario);
    assertThat(missing.status()).isEqualTo(1);
    assertThat(missing.out()).contains("the golden is missing");
    assertThat(Run.of("check", scenario, "--update").ok()).contains("wrote rain.golden");
  }

  private Run checkWith(String from, String to, String... options) throws IOException {
    Files.writeString(scenario, SCENARIO.replace(from, to));
    return Run.of("check", scenario, List.of(options));
  }

  @Test
  void aFieldThatStandsStillTakesNoLines() throws IOException {
    assertThat(Files.readAllLines(golden))
        .filteredOn(line -> line.startsWith("gobs.count"))
        .singleElement()
        .asString()
        .matches("gobs.count 10s [0-9a-f]{8} 1");
  }

  @Test
  void aFaultOfOneFrameIsNamedByFieldAndInterval() throws IOException {
    Run run =
        checkWith("end:", "  - {at: 15s, gob: 2}\n  - {at: 15.01s, gob: 2, remove: true}\nend:");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("gobs.count differs in 10s..20s: it ends on 1 as in the golden")
        .doesNotContain("rain.drops");
  }

  @Test
  void aToleranceAllowsThatMuchAndNoMore() throws IOException {
    checkWith("1000", "1010").ok();
    assertThat(checkWith("1000", "1020").out())
        .contains("rain.drops differs in 0s..10s (and in 2 later intervals)");
  }

  @Test
  void otherFramesOrFieldsAreADifference() throws IOException {
    assertThat(checkWith("end:", "stall: 10ms@25s\nend:").out())
        .contains("frame differs in 20s..30s");
    assertThat(checkWith("gobs.count", "sway.active").out())
        .contains("sway.active is not in the golden", "gobs.count is in the golden");
  }

  @Test
  void anUpdateSaysWhatChangedAndLeavesAMatchAlone() throws IOException {
    assertThat(Run.of("check", scenario, "--update").ok()).doesNotContain("wrote");
    assertThat(checkWith("at: 1s", "at: 11s", "--update").ok())
        .contains("wrote rain.golden", "the golden has 1, and the replay 0");
    Run.of("check", scenario).ok();
  }

  @Test
  void lineEndsAndSpacesDoNotMatter() throws IOException {
    Files.writeString(
        golden,
        "\ufeff" + Files.readString(golden).strip().replace("\n", " \r\n").replace("s ", "s\t"));
    assertThat(Run.of("check", scenario).ok()).contains("1 check passed");
  }

  @Test
  void aGoldenThatIsCutOrInConflictNeverPasses() throws IOException {
    String whole = Files.readString(golden);
    for (int length = 0; length < whole.length() - 1; length += 13) {
      Files.writeString(golden, whole.substring(0, length));
      assertThat(Run.of("check", scenario).status()).isPositive();
    }
    Files.writeString(golden, whole + "<<<<<<< HEAD\n");
    assertThat(Run.of("check", scenario).refused()).contains("rain.golden:", "merge conflict");
  }
}
