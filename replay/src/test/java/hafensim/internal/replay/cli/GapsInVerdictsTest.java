package hafensim.internal.replay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each command says what it did not look at. */
class GapsInVerdictsTest {
  private static final String TRIMMED = "the topics sky, weather, objects, map";

  @TempDir Path scratch;

  private Path clockOnly() {
    Path log = scratch.resolve("clock.hlog");
    Run.of("trim", Run.recording("calm"), "--keep", "clock", "--until", "20s", "-o", log).ok();
    return log;
  }

  @Test
  void aLiveLogWithNoCloseMayBeOfAClientThatCrashed() throws IOException {
    Path whole = Run.ROOT.resolve("fixtures/format-3/live.hlog");
    Path unclosed = scratch.resolve("unclosed.hlog");
    Run.of("trim", whole, "--until", "8s", "-o", unclosed).ok();
    for (String command : new String[] {"verify", "explain"}) {
      assertThat(Run.of(command, unclosed).out())
          .containsPattern("Not looked at: .*stops with no close; .*may have crashed");
      assertThat(Run.of(command, whole).out()).doesNotContain("no close");
    }
  }

  @Test
  void explainNamesTheTopicsInItsVerdict() {
    Path log = clockOnly();
    assertThat(Run.of("explain", log).ok().lines().filter(line -> line.startsWith("No fault")))
        .singleElement()
        .asString()
        .contains("Not looked at: " + TRIMMED, "the session after 20s");
    assertThat(Run.of("explain", log, "--format", "json").ok())
        .startsWith("[")
        .containsPattern("\"kind\": ?\"not-looked-at\"")
        .contains(TRIMMED);
    assertThat(
            Run.of("explain", Run.recording("calm"), "--fps", 10, "--resources", Run.RESOURCES)
                .ok())
        .doesNotContain("looked at");
  }

  @Test
  void explainNamesMissingResources() {
    assertThat(Run.of("explain", Run.recording("fields"), "--fps", 4).out())
        .contains("Not looked at: what depends on the missing resources gfx/");
  }

  @Test
  void aQuestionThatWasNotAskedHasNoAnswer() {
    for (List<Object> options :
        List.<List<Object>>of(
            List.of("--rules", "upstream", "--set", "smoke=off"),
            List.of("--set", "smoke=off@9h"),
            List.of("--stall", "9h@0s"))) {
      Run run = Run.of("explain", Run.recording("calm"), "--fps", 10, options);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out()).contains("Cannot tell. Not looked at: ").doesNotContain("No fault");
      Run report = Run.of("report", Run.recording("calm"), "--fps", 10, options, "-o", "-");
      assertThat(report.status()).isEqualTo(2);
      assertThat(report.out()).containsPattern("\"cannotTell\": ?true");
    }
  }

  @Test
  void aPageCarriesItsGaps() {
    Run run = Run.of("report", clockOnly(), "-o", "-");
    assertThat(run.ok()).containsPattern("\"gaps\": ?\\[\\s*\"" + TRIMMED);
    assertThat(run.err()).contains("Not looked at: " + TRIMMED);
  }

  @Test
  void anEmptyTableOrCellOfATrimmedTopicIsWarnedOf() {
    Path log = clockOnly();
    assertThat(Run.of("state", log, "--at", "end", "--table", "wth").err())
        .contains("the topic weather");
    assertThat(Run.of("state", log, "--at", "end").ok()).containsPattern("gobs.count +unknown");
    Run trace = Run.of("replay", log, "--fps", 1, "--fields", "clock.sgtime,gobs.count");
    assertThat(trace.ok()).endsWith(",\n");
    assertThat(trace.err()).contains("the topic objects");
    assertThat(Run.of("replay", log, "--fields", "clock.*", "--fps", 1).err()).isEmpty();
    assertThat(Run.of("replay", log).err()).contains(TRIMMED);
  }

  @Test
  void sweepAndShrinkKeepTheGapsOfTheirScenario() {
    Path cut = Run.FIXTURES.resolve("reports/cut.yaml");
    assertThat(Run.of("sweep", cut, "--seeds", 1, "--faults", "fps").ok())
        .contains("1 passed", "Not looked at", "no close");
    assertThat(Run.of("shrink", cut, "-o", scratch).refused())
        .contains("nothing to shrink. Not looked at");
  }

  @Test
  void aSweepInWhichNoSeedTestsACheckCannotTell() throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            given: [{at: 1s, tm: 1000}]
            end: 3s
            fps: 7
            expect: [{when: t > 0.1428 and t < 0.1429, eventually: frame == 1}]
            """);
    Run run = Run.of("sweep", file, "--seeds", 3, "--faults", "fps");
    assertThat(run.status()).as(run.out()).isEqualTo(2);
    assertThat(run.out()).startsWith("Cannot tell");
  }
}
