package hafensim.internal.replay.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainTest {
  /** Each of these also moves the clock, and so may bring these with it. */
  private static final Set<Kind> KNOCK_ON = Set.of(Kind.CLOCK_RATE, Kind.CLOCK_LAG);

  private static final List<Kind> FAULTS =
      List.copyOf(EnumSet.range(Kind.CLIENT_CRASH, Kind.SLOW_RESOURCE));

  @TempDir Path scratch;

  private static List<Finding> findings(Source source) {
    Diagnosis diagnosis = new Diagnosis();
    return diagnosis.finish(source.replay(Frame.END, diagnosis));
  }

  private static List<Kind> faults(Source source) {
    return findings(source).stream().filter(Finding::fault).map(Finding::kind).toList();
  }

  private static Run explain(String name, Object... more) throws IOException {
    List<String> flags =
        List.of(
            Files.readString(Run.recording(name).resolveSibling("flags"))
                .strip()
                .split("\\s+", -1));
    return Run.of(
        "explain", Run.recording(name), "--resources", Run.RESOURCES, flags, List.of(more));
  }

  @Test
  void aHundredHealthySessionsHaveNoFault() {
    for (int seed = 0; seed < 100; seed++) {
      assertThat(faults(new Login(seed).source())).as("seed %d", seed).isEmpty();
    }
  }

  @Test
  void aHundredPlantedFaultsAreEachNamed() {
    for (int seed = 0; seed < 100; seed++) {
      Kind planted = FAULTS.get(seed % FAULTS.size());
      Set<Kind> allowed = EnumSet.of(planted);
      if (planted == Kind.FRAME_STALL) {
        // A full clock update in a long frame sets the clock, and the frame's whole time then comes
        // on
        // top.
        allowed.add(Kind.CLOCK_REBASE);
      } else if (planted == Kind.CLOCK_RATE) {
        allowed.add(Kind.FRAME_STALL);
      }
      if (planted.toString().matches("clock-(rate|lag)|message-burst")) {
        allowed.addAll(KNOCK_ON);
      }
      assertThat(faults(new Login(seed).plant(planted).source()))
          .as("seed %d", seed)
          .contains(planted)
          .isSubsetOf(allowed);
    }
  }

  @Test
  void eachFaultsScenarioFailsOnItAndPassesWithoutIt() throws IOException {
    for (Kind kind : FAULTS) {
      Source faulty = new Login(7).plant(kind).source();
      Path folder = scratch.resolve(kind.toString());
      Reproductions.write(
          findings(faulty),
          Path.of("login.rec"),
          faulty,
          folder,
          (file, name, check) -> Optional.empty());
      Path scenario = folder.resolve(kind + ".yaml");
      if (kind.toString().matches("frame-stall|.*-resource")) {
        assertThat(scenario).as("no client could pass it").doesNotExist();
        continue;
      }
      Run run = Run.of("check", scenario);
      assertThat(run.status()).as(run.out()).isEqualTo(1);
      assertThat(run.out()).contains(" 1 failed").doesNotContain("first absent", "first NaN");

      // Those that name an object say nothing of a session without it.
      if (!kind.toString().matches("stale-delta|move-.*|ghost-object")) {
        Source healthy = new Login(7).source();
        WholeFile.write(
            folder.resolve("login.hlog"), List.of(), out -> LogWriter.copy(healthy.open(), out));
        Files.write(
            scenario,
            Files.readAllLines(scenario).stream()
                .filter(line -> !line.matches("(stall|set):.*"))
                .toList());
        Run.of("check", scenario).ok();
      }
    }
  }

  @Test
  void whatIsNearAMarkComesFirst() {
    Login login = new Login(3).plant(Kind.FRAME_STALL).plant(Kind.PLUME_LEAK);
    assertThat(faults(login.source())).containsExactly(Kind.FRAME_STALL, Kind.PLUME_LEAK);

    List<Finding> marked = findings(login.mark(235 * Times.SECOND).source());

    assertThat(marked.get(0).kind()).isEqualTo(Kind.PLUME_LEAK);
    assertThat(marked.get(0).markNanos()).isEqualTo(235 * Times.SECOND);
    assertThat(marked.get(0).count()).as("the ten kilns, as one finding").isEqualTo(10);
  }

  @Test
  void aCalmLoginHasNoFault() throws IOException {
    assertThat(explain("calm").ok()).startsWith("No fault.");
    assertThat(explain("calm", "--format", "json", "--scenario", scratch.resolve("none")).ok())
        .isEqualTo("[]\n");
    assertThat(scratch).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "hitch,frame-stall",
    "hitch,clock-rate",
    "fast-world,clock-lag",
    "clock-faults,clock-rebase",
    "clock-faults,message-burst",
    "same-instant,clock-nan",
    "dark-start,client-crash",
    "kilns,plume-leak"
  })
  void theClientsKnownFaultsAreFound(String name, String kind) throws IOException {
    Run run = explain(name, "--format", "json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("{\"kind\":\"" + kind + "\",\"fault\":true,\"from\":");
  }

  @Test
  void aStallIsTimedAndNamedAsTheCauseOfWhatFollows() throws IOException {
    // The stall is 57s@26s, so the frames on either side of it are at 25.983 s and 83 s.
    assertThat(explain("hitch").out())
        .containsSubsequence(
            "frame-stall: The game froze for 57.017s",
            "25.983s..83s",
            "clock-rate: The clock ran up to 27% faster",
            "at 83s, was 57.017s long");
  }

  @Test
  void aPlantThatASettingCannotReachIsExplained() {
    assertThat(Run.of("explain", Run.ROOT.resolve("scenarios/plants/other-library.yaml")).ok())
        .contains("note  plant-version: ", "the fork's own copy is of v11");
  }

  @Test
  void aWeatherOfAnotherVersionIsExplainedAndWarnedOf() throws IOException {
    String scenario =
        "given: [{resource: {name: gfx/fx/snow, version: 1}, wth: {snow: [5], rain: [5]}}]\n"
            + "end: 1s";
    Run run = Run.of("explain", Files.writeString(scratch.resolve("old.yaml"), scenario));
    assertThat(run.ok()).containsOnlyOnce("note  weather-version: The weather gfx/fx/snow is v1");
    assertThat(run.err())
        .containsOnlyOnce("warning: ")
        .contains("knows the code of v2, so its values may differ");
  }

  @Test
  void eachCommandThatItGivesRuns() throws IOException {
    List<String> commands =
        explain("mixed-1").out().lines().filter(line -> line.startsWith("  Show ")).toList();

    assertThat(commands)
        .hasSizeGreaterThan(4)
        .allSatisfy(
            line ->
                assertThat(Run.of(Run.words(line.replaceFirst(".*? hafensim ", ""))).ok())
                    .isNotEmpty());
  }

  @Test
  void aCrashSaysWhatTheObjectsOfItsLastMessagesAre(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.yaml"),
"""
given:
  - {resource: [a/kiln, {name: a/spark, fails: true}]}
  - {at: 1s, gob: 7, drawable: a/kiln}
  - {at: 2s, gob: 7, overlay: {id: 1, resource: a/spark}}
end: 3s
""");

    assertThat(Run.of("explain", file).out().replaceAll("\\s+", " "))
        .contains("client-crash")
        .containsOnlyOnce("; it is a/kiln");
  }
}
