package hafensim.internal.replay.scenario.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
  private static final Path BAND = Run.ROOT.resolve("scenarios/clock/band.yaml");
  private static final String PLUME =
      "fps: 10\n"
          + "end: 10s\n"
          + "given: [{at: 1s, gob: 1, plume: 1}, {at: 2s, gob: 1, removeOverlay: 1}, {at: 2.1s,"
          + " gob: 1, move: {x: 1}}]\n";
  private static final String GONE = "expect: {at: end, that: plumes.count == 0}\n";

  @TempDir Path scratch;

  private Path write(String text) throws IOException {
    return Files.writeString(
        Files.createDirectories(scratch.resolve("it's mine")).resolve("a.yaml"), text);
  }

  /** Runs the first command that a sweep printed, and gives the scenario that this wrote. */
  private Path reproduce(Run sweep) {
    assertThat(sweep.status()).as(sweep.err()).isEqualTo(1);
    String[] parts = sweep.out().split("  reproduce it: hafensim ", 2);
    String command = parts[1].lines().findFirst().orElseThrow();
    Run again = Run.of(Run.words(command), "-o", scratch);
    assertThat(again.out()).startsWith(parts[0]).contains("1 seed: 0 passed, 1 failed");
    Path file = Path.of(again.err().replace("hafensim: wrote ", "").strip());
    Run check = Run.of("check", file);
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).contains(parts[0].substring(parts[0].lastIndexOf("\n    ")));
    return file;
  }

  @Test
  void itFindsAStallThatTakesTheClockOutOfItsBand() {
    Run sweep = Run.of("sweep", BAND, "--seeds", 100, "--faults", "stall");
    assertThat(sweep.out()).contains("stall: no frame for").doesNotContain("burst:");
    Path file = reproduce(sweep);
    assertThat(Run.of("explain", file).out()).contains("clock-rate");
    assertThat(Run.of("shrink", file, "-o", scratch).ok()).contains("stall: [");
  }

  @Test
  void aSeedMeansTheSameInAnyCompany() throws IOException {
    Path file = write(PLUME + "expect: {at: 1.1s, that: plumes.count == 1}");
    String all = Run.of("sweep", file, "--seeds", 40).out();
    String later = Run.of("sweep", file, "--seed", 21, "--seeds", 20).out();
    assertThat(Run.of("sweep", file, "--seeds", 40).out()).isEqualTo(all);
    assertThat(later).startsWith("FAIL");
    assertThat(all).contains(later.substring(0, later.indexOf("\n\n")));
  }

  @Test
  void anOvertakenRemovalLeavesAPlumeAndALostOneDoesNot() throws IOException {
    Path file = write(PLUME + GONE);
    reproduce(Run.of("sweep", file, "--faults", "reorder"));
    assertThat(Run.of("sweep", file, "--faults", "loss,repeat").ok())
        .isEqualTo("100 seeds: 100 passed, 0 failed, 0 left a check with nothing to test\n");
  }

  @Test
  void aCheckThatAStallLeavesWithNoFrameDoesNotFail() throws IOException {
    assertThat(
            Run.of(
                    "sweep",
                    write(PLUME + "expect: {always: gobs.count == 1, during: 5s..5.1s}"),
                    "--faults",
                    "stall")
                .ok())
        .containsPattern("0 failed, [1-9][0-9]* left a check");
  }

  @Test
  void goldensAndKnownFailuresAreLeftOut() throws IOException {
    Run run =
        Run.of(
            "sweep",
            write(
                PLUME
                    + "golden: {fields: [plumes.count]}\n"
                    + "expect: [{never: gobs.count > 1}, {never: gobs.count > 0, known: it is"
                    + " so}]"),
            "--seeds",
            10);
    assertThat(run.ok()).contains("10 passed");
    assertThat(run.err()).contains("left out: known bug");
  }

  @Test
  void aLiveLogIsSweptAsAWhatIf() throws IOException {
    Files.copy(Run.FIXTURES.resolve("format-1/live.hlog"), scratch.resolve("live.hlog"));
    reproduce(
        Run.of(
            "sweep",
            write("log: ../live.hlog\nexpect: {at: 2s, that: t - clock.epoch < 0.3}"),
            "--faults",
            "burst",
            "--seeds",
            20));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "expect: {never: clock.sgtime > 0}|--seeds=1|does not with no fault added",
        "expect: {never: clock.sgtime > 0, known: it is so}|--seeds=1|no check that passes",
        "golden: {fields: [clock.gap]}|--seeds=1|leaves goldens out",
        "expect: {never: t < 0}|--faults=loss|no message that loss could act on",
        "expect: {never: t < 0}|--faults=stal|stall",
        "expect: {never: t < 0}|--seeds=0|--seeds is from 1",
      })
  void whatCannotBeSweptIsRefused(String checks, String option, String why) throws IOException {
    assertThat(Run.of("sweep", write("given: [{tm: 5}]\nend: 2s\n" + checks), option).refused())
        .contains(why);
  }
}
