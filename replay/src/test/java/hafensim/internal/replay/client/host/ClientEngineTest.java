package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the stand-in client's own code computes, through the engine that drives a real one. */
class ClientEngineTest {
  /** At 4 frames a second every time is exact, and no fade or delta falls on a frame. */
  private static final String RULES =
      """
      fps: 4
      given:
        - {at: 0s, light: {ang: 0}}
        - {at: 2.125s, light: {ang: 1}}
        - {at: 3s, resource: {name: gfx/fx/spark}}
        - {at: 3.125s, gob: 7, overlay: {id: 5, resource: gfx/fx/spark, persistent: false}}
        - {at: 4.125s, gob: 7, overlay: {id: 4, resource: gfx/fx/spark, persistent: false}}
      end: 5s
      expect:
        - name: the clock rule
          at: 0.5s
          that: abs(clock.ctimefac - (3 + 0.75 * 0.001 * 0.25 - 0.002 * 0.25)) < 0.000000001
        - {name: the light rule, at: 2.25s, that: light.ang == 0.25 / 2}
        - {name: the order rule, at: end, that: overlays.count == 1}
      """;

  @TempDir Path scratch;

  /** The case's own options, but for the settings that the stand-in lacks. */
  private static List<String> session(String name) throws IOException {
    return Stream.concat(
            Stream.of(Run.recording(name).toString(), "--resources", Run.RESOURCES.toString()),
            Files.readAllLines(Run.recording(name).resolveSibling("flags")).stream()
                .filter(line -> !line.matches("--set (snow|wetGround|seasonTint|forage)=.*"))
                .flatMap(line -> Stream.of(line.split(" ", -1))))
        .toList();
  }

  private static Run againstTheModel(String name) throws IOException {
    return Run.of("diff", session(name), "--client", SOUND, "--against", "model");
  }

  @ParameterizedTest
  @ValueSource(strings = {"kilns", "weather", "fields", "background", "same-instant"})
  void itAgreesWithTheModelInEveryFieldButIndoors(String name) throws IOException {
    long fields =
        Schema.MODEL.fields().stream().filter(field -> field != BuiltInField.MAP_INDOORS).count();
    Run run = againstTheModel(name);
    assertThat(run.ok())
        .matches(
            "No difference in [0-9]{4} frames of "
                + fields
                + " fields and 7 tables\\. Not looked at: in A, map\\.indoors \\(unsupported in"
                + " this client\\); in B, scene\\.\\*, widgets.count, sent.count \\(only a real"
                + " client has that; use --client\\); the tables parts, health, widgets, sent"
                + " \\(only A has that\\); the tables wth, arguments, undrawn, unshown \\(only B"
                + " has that\\)\\.\n");
    // A slow machine adds lines of progress.
    assertThat(run.err().replaceAll("(?m)^hafensim: at .*, with about .* left\n", ""))
        .hasLineCount(1)
        .startsWith("hafensim: A: computed by ")
        .contains("by our arithmetic", "by the client's code: the rest")
        .doesNotContain("warning");
  }

  @Test
  void itCrashesInTheFrameThatTheModelDoes() throws IOException {
    Run run = againstTheModel("dark-start");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("No difference in ")
        .contains("Not looked at: the frames after 2.016666666s (the client crashed)");
    // The fade starts at 2.005 s, and the next frame is the 121st sixtieth.
    assertThat(run.err())
        .contains(
            "A: the client crashes at 2.016666666s: java.lang.",
            "by the model's rules, the light fades from a light that was never set",
            "at haven.Glob.fade(",
            "B: the client crashes at 2.016666666s");
  }

  @ParameterizedTest
  @CsvSource({
    "kilns, 30s, overlays, gfx/fx/ismoke",
    "fields, 12s, gobs, gfx/terobjs/trees/oak",
    "fields, 12s, sprouts, sprout",
    "weather, 30s, weather, gfx/fx/rain"
  })
  void itsTablesAreTheModels(String name, String time, String table, String held)
      throws IOException {
    List<Object> options = List.of("--at", time, "--table", table);
    String theirs = Run.of("state", session(name), options, "--client", SOUND).ok();
    assertThat(theirs).contains(held).isEqualTo(Run.of("state", session(name), options).ok());
    assertThat(theirs.lines()).hasSizeGreaterThan(2);
  }

  @Test
  void aSoundBuildPassesTheChecksOfTheRules() throws IOException {
    assertThat(Run.of("check", rules(), "--client", SOUND).ok())
        .contains("3 checks passed on the client's code");
  }

  /**
   * Frame 1 has no dt, so frame 2 finds the clock 0.75 behind and parts its two rates. The other
   * rules first matter in the frame after the second message of their kind.
   */
  @ParameterizedTest
  @CsvSource({
    "clock, 2, 0.5s, clock.ctimefac",
    "light, 9, 2.25s, light.ang",
    "order, 17, 4.25s, overlays.count"
  })
  void aFaultIsFoundInTheFirstFrameThatItAffects(String fault, int frame, String time, String field)
      throws IOException {
    Run run =
        Run.of("diff", rules(), "--client", StandInBuild.with(fault, scratch), "--against", SOUND);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("They first differ in frame " + frame + ", at " + time + ":\n");
    assertThat(run.out().lines().skip(2).findFirst().orElseThrow().strip()).startsWith(field);
  }

  /** The fault moves an object that no message names, and leaves every total as it was. */
  @Test
  void aFaultInOneObjectIsFoundAndNamed() throws IOException {
    Path session =
        Files.writeString(
            scratch.resolve("two.yaml"),
            "{fps: 4, end: 5s, given: [{at: 1s, gob: 7, move: {x: 0}}, {at: 1s, gob: 8, move: {x:"
                + " 0}}]}");
    String faulty = StandInBuild.with("nudge", scratch);
    Run run = Run.of("diff", session, "--client", faulty, "--against", "model", "--bisect");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll(" +", " "))
        .contains("\n 8 x 1 0\n", "They differ at 3s, in object 8.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"clock", "light", "order"})
  void aFaultFailsTheCheckOfItsRule(String fault) throws IOException {
    Run run = Run.of("check", rules(), "--client", StandInBuild.with(fault, scratch));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("the " + fault + " rule", "2 checks passed", " 1 failed");
  }

  private Path rules() throws IOException {
    return Files.writeString(scratch.resolve("rules.yaml"), RULES);
  }
}
