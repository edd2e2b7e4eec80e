package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replaying and recording builds of the older eras. */
class OldClientsTest {

  @TempDir static Path builds;
  private static final Map<Integer, Path> BY_YEAR = new HashMap<>();

  @TempDir Path scratch;

  @BeforeAll
  static void build() throws IOException {
    BY_YEAR.put(2022, OldStandIn.of2022(builds));
    BY_YEAR.put(2024, OldStandIn.of2024(builds));
  }

  private Path scenario(String text) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), text);
  }

  private String withFault(int year, String fault) throws IOException {
    Files.writeString(scratch.resolve("fault"), fault);
    return scratch + File.pathSeparator + BY_YEAR.get(year);
  }

  @ParameterizedTest
  @ValueSource(ints = {2022, 2024})
  void startsSpritesAndWeatherAreGivenInItsOwnForm(int year) throws IOException {
    Path file =
        scenario(
            """
            fps: 1
            given:
              - resource: gfx/spark
              - {at: 0s, wth: {rain: [400]}}
              - {at: 1s, gob: 7, frame: 10, overlay: {id: 1, resource: gfx/spark}}
              - {at: 1s, gob: 8, frame: 10, overlay: {id: 1, resource: gfx/spark, bytes: "0a"}}
              - {at: 1s, gob: 8, frame: 11, drawable: gfx/spark}
              - {at: 1s, gob: 9, frame: 10, overlay: {id: 1, resource: gfx/spark, persistent: false}}
              - {at: 2s, gob: 7, frame: 20, init: 20}
              - {at: 3s, gob: 8, frame: 30, init: 25}
              - {at: 4s, gob: 9, frame: 40, init: 5}
              - {at: 5s, gob: 9, finish: 1}
            end: 5s
            expect:
              - {name: bytes, at: 1s, that: "overlay(8, 1).bytes == '0a'"}
              - {name: a drawable, at: 1s, that: gob(8).resource == gfx/spark}
              - {name: a start in its own frame, at: 2s, that: overlays.count == 2}
              - {name: a start in an earlier frame, at: 3s, that: overlays.count == 1}
              - {name: a start that is long past, at: 4s, that: overlays.count == 1}
              - {name: a sprite ends, at: 5s, that: overlays.count == 0 and gobs.count == 3}
              - {name: it rains, at: 5s, that: rain.rate == 400 and rain.spawned > 0}
            """);
    assertThat(Run.of("check", file, "--client", BY_YEAR.get(year)).ok()).contains("0 failed");
  }

  @Test
  void anOldClockIsAskedOnceInEachFrameWhateverIsRead() throws IOException {
    Path file = scenario("{fps: 1, given: {at: 0s, tm: 1600}, end: 3s}");
    List<Object> replay =
        List.of("replay", file, "--client", BY_YEAR.get(2022), "--fields", "drawn.time");
    // Each call goes half of the way: 800, 1200, 1400.
    assertThat(Run.of(replay, "--every", 3).ok()).contains("3,3,1400").doesNotContain("1200");
  }

  @Test
  void noPathMayMoveAnOldClock() throws IOException {
    Path profile =
        Files.writeString(scratch.resolve("p.yaml"), "fields: {my.time: glob.globtime()}");
    Run run = Run.of("doctor", "--client", BY_YEAR.get(2022), "--profile", profile);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll("\\s+", " ")).contains("globtime() moves the clock");
  }

  @Test
  void aTagThatItNeverHadIsOurGapAndNotItsCrash() throws IOException {
    Path file =
        scenario(
            """
            fps: 1
            given:
              - {at: 0s, wth: {rain: [400]}}
              - {at: 1s, wth: {rain: [{wire: "1880"}]}}
            end: 2s
            expect: [{at: 2s, that: rain.rate < 1}]
            """);
    Run diff = Run.of("diff", file, "--client", BY_YEAR.get(2024), "--against", "model");
    assertThat(diff.status()).as(diff.out()).isEqualTo(2);
    assertThat(diff.out())
        .contains("the weather after 1s", "has no value of the type unorm8")
        .doesNotContain("crash", "They differ");
    assertThat(Run.of("check", file, "--bisect", "--client", BY_YEAR.get(2024)).status())
        .isEqualTo(125);
  }

  @Test
  void aSkyThatCannotBeSentLeavesTheRestToBeCompared() {
    Path file = Run.FIXTURES.resolve("reports/sky-by-name.rec");
    assertThat(Run.of("diff", file, "--client", BY_YEAR.get(2024), "--against", "model").ok())
        .contains("Not looked at", "sky.* after ", "has no value of the type resource");
  }

  @Test
  void checkTellsABisectionWhatToDo() throws IOException {
    Path file = Run.ROOT.resolve("scenarios/objects/high-first-overlay.yaml");
    assertThat(bisect(file, BY_YEAR.get(2022))).isZero();
    assertThat(bisect(file, withFault(2022, "no-overlays"))).isEqualTo(1);
    assertThat(bisect(file, scratch.resolve("unbuilt.jar"))).isEqualTo(125);
    assertThat(bisect(Run.ROOT.resolve("scenarios/clock/login.yaml"), BY_YEAR.get(2022)))
        .isEqualTo(125);
    assertThat(bisect(scenario("expct: []"), BY_YEAR.get(2022))).isEqualTo(128);
    assertThat(Run.of("check", file, "--bisect").status()).isEqualTo(128);
  }

  private static int bisect(Path file, Object client) {
    return Run.of("check", file, "--bisect", "--client", client).status();
  }

  @Test
  void itsLiveLogVerifies() throws IOException {
    Path log = record(2022);
    for (Run run :
        List.of(Run.of("verify", log), Run.of("verify", log, "--client", BY_YEAR.get(2022)))) {
      assertThat(run.ok()).startsWith("All that can be compared agrees").contains("drawn.time at ");
    }
    assertThat(Run.of("info", log).ok()).contains("to the session's close");
  }

  @Test
  void aFaultInAnOldClientStillShowsInItsLog() throws IOException {
    Run run = Run.of("verify", record(2022, "-Dfault=overlays"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("overlays.count");
  }

  private Path record(int year, String... flags) throws IOException {
    Path logs = scratch.resolve("logs");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags));
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.awt.headless=true",
            "-javaagent:" + BuiltAgent.jar() + "=out=" + logs,
            "-cp",
            BY_YEAR.get(year).toString(),
            "hafensim.standin.StandIn",
            Run.recording("mixed-2").toString()));
    Process game = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(game.getInputStream().readAllBytes(), UTF_8);
    assertThat(game.onExit().join().exitValue()).as(output).isZero();
    try (Stream<Path> files = Files.list(logs)) {
      return files.filter(file -> file.toString().endsWith(".hlog")).findFirst().orElseThrow();
    }
  }
}
