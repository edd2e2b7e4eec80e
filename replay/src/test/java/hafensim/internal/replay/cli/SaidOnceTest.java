package hafensim.internal.replay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each error, crash and gap is printed once, counting both streams. */
class SaidOnceTest {
  private static final String CHECK = "expect: [{always: t > 0}]\n";

  @TempDir Path scratch;

  private Path scenario(String text) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), "fps: 4\n" + text);
  }

  /** All that a command prints of an input. In it, OUT is a new path and CLIENT a client. */
  private String printed(String command, Path input) {
    List<Object> words = new ArrayList<>();
    for (String word : Run.words(command)) {
      words.add(
          switch (word) {
            case "OUT" -> scratch.resolve("out");
            case "CLIENT" -> StandInBuild.SOUND;
            case "IN" -> input;
            default -> word;
          });
    }
    Run run = Run.of(words);
    return run.out() + run.err();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check IN",
        "check IN --client CLIENT",
        "sweep IN --seeds 2",
        "shrink IN -o OUT",
        "replay IN",
        "state IN --at end",
        "diff IN IN"
      })
  void aMistakeInAScenario(String command) throws IOException {
    Path file = scenario("end: 2s\ngiven: [{tm: soon}]\n" + CHECK);
    assertThat(printed(command, file)).containsOnlyOnce("expected a number");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check IN",
        "sweep IN --seeds 2",
        "replay IN",
        "replay IN --every 1",
        "state IN --at end",
        "explain IN",
        "diff IN IN",
        "report IN IN -o OUT"
      })
  void aCrash(String command) throws IOException {
    Path file = scenario("end: 2s\ngiven: [{at: 1s, light: {}, inc: true}]\n" + CHECK);
    assertThat(printed(command, file)).containsOnlyOnce("a light that was never set");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "info IN",
        "replay IN",
        "replay IN --every 100 -o OUT",
        "state IN --at end",
        "state IN --at 1h",
        "explain IN",
        "verify IN",
        "verify IN --client CLIENT",
        "diff IN IN",
        "report IN -o OUT",
        "import IN -o OUT"
      })
  void aDamagedLog(String command) throws IOException {
    byte[] log = Files.readAllBytes(Run.FIXTURES.resolve("format-2/live.hlog"));
    log[log.length - 8] ^= 1;
    assertThat(printed(command, Files.write(scratch.resolve("a.hlog"), log)))
        .containsOnlyOnce("of the log is damaged");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"check IN", "sweep IN --seeds 1", "shrink IN -o OUT", "replay IN", "explain IN"})
  void aLogThatIsCutShort(String command) throws IOException {
    Files.writeString(scratch.resolve("a.rec"), "1 rmsg 1\n2 rmsg 1\n3 objd i 5 5 5 1:\\0");
    assertThat(printed(command, scenario("log: a.rec\n" + CHECK)))
        .containsOnlyOnce("last line is cut short");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "explain IN",
        "replay IN",
        "state IN --at end --client CLIENT",
        "diff IN IN",
        "diff IN --client CLIENT --against model",
        "report IN -o OUT"
      })
  void aMissingResource(String command) throws IOException {
    Path file = scenario("end: 2s\ngiven: [{gob: 7, drawable: gfx/lost}]\n");
    assertThat(printed(command, file)).containsOnlyOnce("missing resources gfx/lost");
  }

  @Test
  void aMistakeInAProfileThatStopsEveryScenario() throws IOException {
    Path first = scenario("end: 1s\ngiven: [{tm: 5}]\n" + CHECK);
    Path second = Files.copy(first, scratch.resolve("b.yaml"));
    Path profile = Files.writeString(scratch.resolve("p.yaml"), "fields: {my.x: glob.nothing}");
    Run run = Run.of("check", first, second, "--client", StandInBuild.SOUND, "--profile", profile);
    assertThat(run.refused()).containsOnlyOnce("has no nothing").contains("also at ", "b.yaml");
  }

  @Test
  void aCleanDiffOfTwoClientsHasOneLineOnWhoseCodeRan() throws IOException {
    Path file = scenario("end: 2s\ngiven: [{tm: 1000, wth: {rain: [400]}}]\n");
    Run run = Run.of("diff", file, "--client", StandInBuild.SOUND, "--against", StandInBuild.SOUND);
    assertThat(run.ok()).startsWith("No difference");
    assertThat(run.err()).hasLineCount(1).contains("A and B: ", "by our stand-in", "rain.*");
  }
}
