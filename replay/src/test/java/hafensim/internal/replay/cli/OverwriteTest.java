package hafensim.internal.replay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The slips by which an output would land on a file that its owner cannot make again. */
class OverwriteTest {
  private static final Path KILNS = Run.recording("kilns");
  private static final List<Object> LEAK =
      List.of(KILNS, "--resources", Run.RESOURCES, "--set=smoke=off@20s", "--set=smoke=on@40s");

  @TempDir Path scratch;

  @Test
  void aForgottenNameDoesNotTakeTheNextFile() throws IOException {
    Path scenario = Files.writeString(scratch.resolve("a.yaml"), "mine");
    Path log = Files.writeString(scratch.resolve("a.HLOG"), "mine");
    Path passing = Run.ROOT.resolve("scenarios/clock/rebase.yaml");
    assertThat(Run.of("check", "--junit", scenario, passing).refused()).contains("never replaced");
    assertThat(Run.of("report", "-o", log, KILNS).refused()).contains("never replaced");
    assertThat(Run.of("replay", KILNS, "-o", log).refused()).contains("never replaced");
    assertThat(scenario).hasContent("mine");
    assertThat(log).hasContent("mine");
  }

  @Test
  void aSecondSessionOfTheSameNameLeavesTheFirstOnesScenarioFailing() {
    Run.of("explain", Run.recording("same-instant"), "--scenario", scratch);
    Run.of("explain", LEAK, "--scenario", scratch);
    Run.of("explain", LEAK, "--scenario", scratch);
    assertThat(scratch.toFile().list())
        .containsExactlyInAnyOrder(
            "clock-nan.yaml", "session.hlog", "plume-leak.yaml", "session-2.hlog");
    assertThat(Run.of("check", scratch.resolve("clock-nan.yaml")).status()).isEqualTo(1);
    assertThat(Run.of("check", scratch.resolve("plume-leak.yaml")).status()).isEqualTo(1);
  }

  @Test
  void anEditedScenarioOutlivesTheCommandThatWroteIt() throws IOException {
    Path found = Files.writeString(scratch.resolve("plume-leak.yaml"), "edited");
    assertThat(Run.of("explain", LEAK, "--scenario", scratch).err()).contains("plume-leak-2.yaml");
    Path shrunk = Files.writeString(scratch.resolve("plume-leak-2.min.yaml"), "edited");
    assertThat(Run.of("shrink", scratch.resolve("plume-leak-2.yaml"), "-o", scratch).err())
        .contains("plume-leak-2.min-2.yaml, where the check still fails");
    assertThat(found).hasContent("edited");
    assertThat(shrunk).hasContent("edited");
  }

  @Test
  void whatIsSavedOfADamagedLogGoesOnlyToANewFile() throws IOException {
    Path good = scratch.resolve("good.hlog");
    Run.of("import", KILNS, "-o", good).ok();
    byte[] whole = Files.readAllBytes(good);
    byte[] changed = whole.clone();
    changed[changed.length - 100]++;
    Path bad = Files.write(scratch.resolve("bad.hlog"), changed);
    for (String command : List.of("import", "trim")) {
      assertThat(Run.of(command, bad, "-o", good).refused())
          .contains("is damaged", "was not replaced");
      Path saved = scratch.resolve(command + ".hlog");
      assertThat(Run.of(command, bad, "-o", saved).refused())
          .contains("before the damage to " + saved);
      assertThat(saved).isNotEmptyFile();
    }
    assertThat(good).hasBinaryContent(whole);
  }
}
