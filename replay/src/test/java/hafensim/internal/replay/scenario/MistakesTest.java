package hafensim.internal.replay.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenarios as people really type and save them. */
class MistakesTest {
  private static final String GOOD =
      """
      name: smoke is withheld
      given:
        - at: 1s
          light: {amb: "#ff0000"}
          gob: 7
          plume: 1
      set: [smoke=off]
      end: 2s
      expect:
        - at: 2s
          that: plumes.shown == 0 and plumes.count == 1
        - always: light.amb == "#ff0000"
          during: 1s..2s
      """;

  @TempDir Path scratch;

  private Run check(byte[] file) throws IOException {
    return Run.of("check", Files.write(scratch.resolve("a.yaml"), file));
  }

  private Run check(String from, String to) throws IOException {
    assertThat(GOOD).contains(from);
    return check(GOOD.replace(from, to.replace("\\n", "\n").replace("\\t", "\t")).getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "expect:|expects:|9:1|did you mean expect?",
        "plumes.shown|plumes.shwn|11:11|did you mean plumes.shown?",
        "`    gob: 7`|\\tgob: 7|5:1|a tab",
        "end: 2s|end: 2s\\nend: 3s|9:1|duplicate key 'end', first on line 8",
        "- at: 2s|- at: 2|10:9|did you mean 2s?",
        "end: 2s|log: a.yml|8:6|did you mean a.yaml for a.yml?",
        "plumes.count == 1|plumes.count|11:33|and needs true or false",
        "`  - always`|`    always`|10:5|to start another check",
        "amb == \"#ff0000\"|amb == #ff0000|12:25|takes # for a comment",
        "{amb: \"#ff0000\"}|{amb: #ff0000}|5:8|takes # for a comment",
        "always: light|always: ! light|12:13|a leading !",
        "smoke=off|smoke=of|7:7|on or off",
        "smoke=off|camera=1,2|7:7|needs quotes",
        "1s..2s|2s..1s|13:13|did you mean 1s..2s?",
        "- at: 1s|- at: 3s|3:9|after the end",
        "name: smoke|name:\u00a0smoke|2:6|the line above has a no-break space",
        "plume: 1|move: {x: 3e7}|6:15|23 million",
        "gob: 7|old: true|5:5|needs `gob:`",
        "plume: 1|wth: {rian: 1}|6:11|did you mean rain?",
        "end: 2s|end: 2s\\ndrop: {kind: grid}|9:7|matches no message",
        "end: 2s|end: 2s\\n---\\nend: 3s|9:1|single document"
      })
  void aMistakeExitsTwoWithItsPlaceAndASuggestion(
      String from, String to, String place, String suggestion) throws IOException {
    assertThat(check(from, to).refused()).contains("a.yaml:" + place + ": ", suggestion);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "smoke=off",
        "{smoke: off}",
        "[smoke: no]",
        "\\n  smoke: false@0s",
        "[smoke = Off]"
      })
  void aSettingMeansWhatItsWriterMeant(String spelling) throws IOException {
    assertThat(check("[smoke=off]", spelling).ok()).contains("2 checks passed");
  }

  @Test
  void lineEndsAndByteOrderMarksDoNotMatter() throws IOException {
    for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
      assertThat(check(("\ufeff" + GOOD.replace("\n", " \r\n")).getBytes(charset)).ok())
          .contains("2 checks passed");
    }
  }

  @Test
  void aScenarioWithNoCheckIsAnError() throws IOException {
    assertThat(check(GOOD.substring(0, GOOD.indexOf("expect")).getBytes(UTF_8)).refused())
        .contains("checks nothing");
    assertThat(check(("```yaml\n" + GOOD).getBytes(UTF_8)).refused()).contains("Markdown");
    assertThat(check(new byte[0]).refused()).contains("empty");
    assertThat(check("[".repeat(100_000).getBytes(UTF_8)).refused()).contains("a.yaml:1:");
  }

  @Property(seed = "15", tries = 1500)
  void aSlipOfTheFingerIsReadOrRefusedWithItsPlace(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int at = random.nextInt(GOOD.length() - 2);
    String keys = " \t\n:-,[]{}#&*!|>'\"%@?.0s";
    Path file = Files.createTempFile("scenario", ".yaml");
    try {
      Files.writeString(
          file,
          GOOD.substring(0, at)
              + keys.charAt(random.nextInt(keys.length()))
              + GOOD.substring(at + random.nextInt(3)));
      assertThat(Scenario.read(file).name()).isNotNull();
    } catch (Misplaced e) {
      assertThat(e.place().line()).isBetween(1, 15);
    } finally {
      Files.delete(file);
    }
  }
}
