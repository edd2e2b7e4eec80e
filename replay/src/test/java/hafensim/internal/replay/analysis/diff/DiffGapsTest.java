package hafensim.internal.replay.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the verdict says that it did not look at. */
class DiffGapsTest {
  private static final Path KILNS = Run.recording("kilns");

  @TempDir Path scratch;

  /** The last line of standard output. */
  private static String verdict(int status, Object... arguments) {
    Run run =
        Run.of("diff", arguments[0], arguments[1], List.of(arguments).subList(2, arguments.length));
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
    return run.out().lines().reduce((earlier, later) -> later).orElseThrow();
  }

  private Path made(String name, String command, Object... options) {
    Run.of(command, KILNS, List.of(options), "-o", scratch.resolve(name)).ok();
    return scratch.resolve(name);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }

  @Test
  void aWholeComparisonHasNoGap() {
    Path log = made("a.hlog", "import", "--resources", Run.RESOURCES);
    assertThat(verdict(0, log, log)).endsWith("fields and 11 tables.");
  }

  @Test
  void trimmedTopicsAreNamed() {
    Path clock = made("clock.hlog", "trim", "--keep", "clock");
    assertThat(verdict(0, clock, clock))
        .startsWith(
            "No difference in 5400 frames of 8 fields. Not looked at: the topics sky, weather,"
                + " objects, map");
    assertThat(verdict(0, KILNS, clock)).contains("in B, the topics sky, weather, objects, map");
    assertThat(verdict(2, KILNS, clock, "--fields", "gobs.count")).startsWith("Cannot tell.");
    assertThat(
            verdict(
                2,
                made("objects.hlog", "trim", "--keep", "objects"),
                clock,
                "--fields",
                "sky.*,gobs.*"))
        .startsWith("Cannot tell.");
  }

  @Test
  void twoUnknownsAreNotTheSameAndAnUnknownIsNoDifference() {
    Path bare = made("bare.hlog", "import");
    Path whole = made("whole.hlog", "import", "--resources", Run.RESOURCES);
    assertThat(verdict(0, bare, bare))
        .contains("missing resources gfx/", "some cells of gobs sprouts")
        .containsPattern("sprouts.drawn in [0-9]+ frames");
    assertThat(verdict(0, whole, bare)).contains("in B, what depends on the missing resources");
  }

  @Test
  void valuesThatAreUnknownForAWhileAreToldWithBothTimes() throws IOException {
    String start = "fps: 1\nend: 9s\ngiven: [{at: 2.5s, gob: 7, drawable: gfx/lost}";
    Path stays = write("a.yaml", start + "]\n");
    Path leaves = write("b.yaml", start + ", {at: 5.5s, gob: 7, remove: true}]\n");

    assertThat(verdict(0, stays, stays)).contains("sprouts.drawn in 7 frames after 2s (");
    assertThat(verdict(0, leaves, leaves))
        .contains("sprouts.drawn in 3 frames between 2s and 6s (");
  }

  @Test
  void aTracesEmptyCellsProveNothing() throws IOException {
    Path trace = write("a.csv", "frame,t,sprouts.drawn,rain.rate\n1,0.1,,\n");
    assertThat(verdict(2, trace, trace))
        .startsWith("Cannot tell.")
        .contains("sprouts.drawn in 1 frame", "rain.rate (neither trace has a value)");
  }

  @Test
  void whatATraceLacksIsNamed() {
    Path trace = made("a.csv", "replay", "--every", "30", "--fields", "clock.*");
    assertThat(verdict(0, trace, KILNS))
        .startsWith("No difference in 180 frames of 7 fields. ")
        .contains(
            "in A, astro.*, light.*",
            "(the trace has no such column)",
            5400 - 180 + " frames (a trace has no row for them)",
            "the objects and other tables (a trace has none)");
  }

  @Test
  void framesPastTheShorterSideAreNamed() throws IOException {
    assertThat(verdict(1, write("a.rec", "2 close\n"), write("b.rec", "1 close\n")))
        .contains(
            "A has 60 frames that B lacks", "Not looked at: 60 frames (only one side has them)");
  }

  @Test
  void aSideWithNoFrameIsNoDifferenceUnlessItCrashed() throws IOException {
    assertThat(verdict(2, KILNS, write("empty.csv", "frame,t,clock.gtime\n")))
        .startsWith("Cannot tell.")
        .contains("any frame (the two have none in common");
    Path crash = write("crash.yaml", "given: [{at: 0s, wth: {rain: []}}]\nend: 1s\n");
    assertThat(verdict(1, KILNS, crash)).startsWith("Nothing was compared.").contains("crash");
  }

  @Test
  void framesAfterACrashAreNamedEvenIfABisectionPasses() {
    Path crashing = Run.recording("dark-start");
    String gap = "Not looked at: the frames after 2.016666666s (the client crashed)";
    assertThat(verdict(1, crashing, crashing)).contains(gap);
    assertThat(verdict(0, crashing, crashing, "--bisect")).contains(gap);
  }

  @Test
  void aSettingThatNeitherSideHasLeavesTheQuestionOpen() {
    assertThat(verdict(2, KILNS, KILNS, "--rules", "upstream", "--set", "smoke=off"))
        .startsWith("Cannot tell.")
        .contains("smoke=off");
    assertThat(verdict(128, KILNS, KILNS, "--rules", "upstream", "--set", "smoke=off", "--bisect"))
        .startsWith("Cannot tell.");
  }
}
