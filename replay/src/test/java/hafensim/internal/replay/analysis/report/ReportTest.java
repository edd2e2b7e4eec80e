package hafensim.internal.replay.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  private static final Path KILNS = Run.recording("kilns");

  @TempDir Path folder;

  private static String page(Object... arguments) {
    return Run.of("report", List.of(arguments), "--resources", Run.RESOURCES, "-o", "-").ok();
  }

  @Test
  void theBytesAreTheSameOnEveryRunAndNameNoPathThatWasNotTyped() throws IOException {
    Path log = Path.of("").toAbsolutePath().relativize(KILNS);
    Path file = folder.resolve("page.html");
    Run.of("report", log, "--resources", log.resolve("../../../resources").normalize(), "-o", file)
        .ok();
    String again =
        Run.of(
                "report",
                log,
                "--resources",
                log.resolve("../../../resources").normalize(),
                "-o",
                "-")
            .ok();
    assertThat(Files.readString(file))
        .isEqualTo(again)
        .doesNotContain(Run.ROOT + File.separator, folder.toString());
  }

  @Test
  void thePageForbidsRequestsAndCarriesTheLibrarysLicence() {
    assertThat(page(KILNS))
        .contains(
            "content=\"default-src 'none';",
            "Copyright (c) 2022 Leon Sorokin",
            "Permission is hereby granted")
        .doesNotContain("unsafe-");
  }

  @Test
  void aFaultIsNoFailureButACrashInEitherRunIs() {
    assertThat(page(Run.recording("same-instant"))).contains("\"kind\":\"clock-nan\"");
    Path file = folder.resolve("page.html");
    Run run =
        Run.of(
            "report", KILNS, Run.recording("dark-start"), "--resources", Run.RESOURCES, "-o", file);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("B: the client crashes");
    assertThat(file).content(UTF_8).contains("\"kind\":\"client-crash\"");
  }

  @Test
  void againstReplaysTheOneLogTwice() {
    assertThat(
            page(KILNS, "--against", "model")
                .lines()
                .filter(line -> line.startsWith("{\"session\":")))
        .hasSize(2);
  }

  @Test
  void badUsageWritesNothing() throws IOException {
    Path file = folder.resolve("page.html");
    assertThat(Run.of("report", KILNS, KILNS, "--against", "model", "-o", file).refused())
        .contains("not both");
    assertThat(Run.of("report", KILNS, folder.resolve("none.hlog"), "-o", file).refused())
        .contains("none.hlog");
    assertThat(Run.of("report", KILNS, "--align", "-o", file).refused()).contains("two logs");
    assertThat(folder).isEmptyDirectory();
    Path second = Files.copy(Run.FIXTURES.resolve("format-1/live.hlog"), folder.resolve("b.hlog"));
    assertThat(Run.of("report", KILNS, second, "-o", second).refused()).contains("it is an input");
  }

  @Test
  void tenHoursStayUnderTwoMegabytes() throws IOException {
    Path scenario =
        Files.writeString(
            folder.resolve("long.yaml"),
            """
            given:
              - {at: 1s, every: 5s, tm: 1000}
              - {at: 1s, every: 20s, light: {amb: '#102030', dif: '#ffffff', spc: '#000000'}}
              - {at: 11s, every: 20s, light: {amb: '#f0e0d0', dif: '#000000', spc: '#ffffff'}}
            end: 10h
            expect:
              - crash: false
            """);
    assertThat(page(scenario, "--fps", "8").length()).isLessThan(2_000_000);
  }

  @Test
  void aClientsFieldsAreCreditedAndItsPathsAreCut() {
    ReportData model =
        ReportData.of(
            Scenario.sourceOf(
                KILNS, new Logs.Options(List.of(Run.RESOURCES), true, false), Inputs::open),
            "/typed/a.rec");
    Outcome was = model.outcome();
    Outcome client =
        new Outcome(
            was.frames(),
            was.lastFrameNanos(),
            new Outcome.Crash(0, "no /home/ann/haven/x.res for /typed/a.rec", List.of()),
            List.of(),
            was.ending(),
            was.header(),
            List.of(),
            new Provenance(
                true, Rules.UPSTREAM, Map.of(BuiltInField.CLOCK_GAP, Origin.DERIVED), Set.of()),
            List.of(),
            was.only(),
            false);
    String page =
        Page.of(
            new Report(
                List.of(
                    new ReportData(
                        model.session(),
                        model.header(),
                        model.conditions(),
                        client,
                        false,
                        List.of(),
                        model.fields(),
                        null,
                        List.of(),
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        Gaps.NONE,
                        List.of())),
                null));
    assertThat(page)
        .contains(
            "by our arithmetic, from the client's values: clock.gap",
            "no .../x.res for /typed/a.rec");
  }

  @ParameterizedTest
  @CsvSource({
    "at (file:/opt/haven/a.jar), at (file:.../a.jar)",
    "C:\\Users\\ann\\a.res is bad, .../a.res is bad",
    "gfx/fx/rain and </b></script>, gfx/fx/rain and </b></script>",
    "../logs/a.rec, ../logs/a.rec"
  })
  void onlyAbsolutePathsAreCut(String text, String expected) {
    assertThat(new PathHider("a.rec").line(text)).isEqualTo(expected);
  }

  @Test
  void aPageSaysWhatThereWasTooMuchOf() throws IOException {
    Path scenario =
        Files.writeString(
            folder.resolve("slow.yaml"),
            "given: [{at: 1s, tm: 1000}]\nend: 1501s\nexpect: [{crash: false}]\n");
    assertThat(page(scenario, "--fps", "1"))
        .contains("the stalls (the page has room for only the longest 1000 of 1500)");
  }
}
