package hafensim.internal.replay.scenario.shrink;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrinkTest {
  private static final String TWO_OBJECTS =
      "given: [{at: 1s, gob: 1}, {at: 2s, gob: 2}, {at: 3s, tm: 50}]\nend: 5s\n";

  @TempDir Path scratch;

  private Path write(String text) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), text);
  }

  private Run shrink(Path file, Object... options) {
    return Run.of("shrink", file, "-o", scratch.resolve("out"), List.of(options));
  }

  private Path result(Path file) {
    return scratch.resolve("out").resolve(Scenario.stem(file) + ".min.yaml");
  }

  /** Gives the text, which has to be that of a file that fails on its own. */
  private String shrunk(Path file, Object... options) throws IOException {
    Files.deleteIfExists(result(file));
    String text = shrink(file, options).ok();
    assertThat(result(file)).hasContent(text);
    assertThat(text).doesNotContain("log:", "resources:");
    assertThat(Run.of("check", result(file)).status()).isEqualTo(1);
    return text;
  }

  private Path explained(String folder, String fault) throws IOException {
    Path from = Run.FIXTURES.resolve(folder);
    Run.of(
        "explain",
        from.resolve("session.rec"),
        List.of(Files.readString(from.resolve("flags")).strip().split("\\s+", -1)),
        "--resources",
        Run.RESOURCES,
        "--scenario",
        scratch);
    return scratch.resolve(fault + ".yaml");
  }

  @Test
  void aRemovalThatCameTooLateIsKept() throws IOException {
    Path log =
        write(
            """
            given:
              - {at: 1s, gob: 7, frame: 1, plume: 1}
              - {at: 2s, gob: 8, plume: 1}
              - {at: 3s, gob: 7, frame: 5}
              - {at: 4s, gob: 7, frame: 3, removeOverlay: 1}
            end: 9s
            expect: [{at: 1s, that: gobs.count == 1}]
            """);
    Run.of("explain", log, "--scenario", scratch);
    assertThat(shrunk(scratch.resolve("stale-delta.yaml")))
        .contains("removeOverlay")
        .doesNotContain("gob: 8");
  }

  @Test
  void aBurstStaysABurst() throws IOException {
    Path scenario = explained("cases/clock-faults", "message-burst");
    shrunk(scenario);
    assertThat(Run.of("explain", result(scenario)).out()).contains("FAULT message-burst");
  }

  @Test
  void aCountOfPlumesKeepsTheLeakThatBrokeIt() throws IOException {
    assertThat(shrunk(Run.ROOT.resolve("scenarios/smoke/known-plume-leak.yaml"), "--check", "1"))
        .contains("removeOverlay", "smoke=off");
  }

  @Test
  void aFaultOfTheMapIsWrittenAsGrids() throws IOException {
    Path scenario =
        Files.writeString(
            scratch.resolve("rooms.yaml"),
            new ScenarioWriter()
                .put("log", Run.recording("rooms").toString())
                .put("resources", Run.RESOURCES.toString())
                .put("set", List.of("ambience=on", "camera=0,0"))
                .put("expect", List.of(Map.of("never", "map.indoors")))
                .toString());
    assertThat(Run.of("shrink", scenario, "-o", scratch.resolve("out")).ok())
        .containsOnlyOnce("grid: ")
        .doesNotContain("log:");
  }

  @Test
  void thePlumeLeakIsAPlumeThatIsHiddenRemovedAndShown() throws IOException {
    Path file = explained("cases/kilns", "plume-leak");
    String text = shrunk(file);
    assertThat(text)
        .contains(
            "set: [smoke=off@2s, smoke=on@4s]",
            "- {at: 1s, gob: 1, plume: 8}\n  - {at: 3s, gob: 1, removeOverlay: 8}\nend: 4s",
            "overlay(1, 8).shown");
    assertThat(shrunk(file)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cases/hitch|clock-rate|stall: [",
        "cases/same-instant|clock-nan|{at: 1s, tm: 1000}",
        "cases/dark-start|client-crash|light: {}, inc: true",
        "corners/clouds-int64|client-crash|wire",
        "corners/plant-crash|client-crash|plant: growing",
      })
  void aFaultComesToAboutTenLines(String folder, String fault, String needed) throws IOException {
    String text = shrunk(explained(folder, fault));
    assertThat(text).contains(needed);
    assertThat(text.lines()).hasSizeLessThanOrEqualTo(10);
  }

  @Test
  void aCheckOfTheFramesAloneNeedsNoMessage() throws IOException {
    Files.copy(Run.recording("hitch"), scratch.resolve("hitch.rec"));
    String text = shrunk(write("log: hitch.rec\nstall: 57s@26s\nexpect: [never: t - prev(t) > 1]"));
    assertThat(text).contains("given: []");
    assertThat(text.lines()).hasSizeLessThanOrEqualTo(10);
  }

  @Test
  void aFastWorldKeepsItsRate() throws IOException {
    Path file = explained("cases/fast-world", "clock-lag");
    shrunk(file);
    List<Event> updates = StoredSession.of(Scenario.read(result(file)).source()).events();
    assertThat(updates).hasSize(2);
    double step =
        ((Input.ServerTime) updates.get(1).input()).gameTime()
            - ((Input.ServerTime) updates.get(0).input()).gameTime();
    assertThat(step * 1e9 / (double) (updates.get(1).nanos() - updates.get(0).nanos()))
        .isCloseTo(4.93, within(0.1));
  }

  @Test
  void aFalseCheckDoesNotTurnIntoAnAbsentValue() throws IOException {
    assertThat(
            shrunk(
                write(
"""
given: [{wth: {rain: [500], snow: [9]}}]
end: 5s
expect: {at: 3s, that: rain.rate < 100}
""")))
        .contains("wth: {rain: [500]}");
  }

  @Test
  void aCrashKeepsItsReason() throws IOException {
    // With fewer arguments it crashes too, on another one.
    assertThat(
            shrunk(
                write("given: [{at: 1s, wth: {rain: [500, 3]}}]\nend: 5s\nexpect: {never: t < 0}")))
        .contains("rain: [500, 3]", "crash: false");
  }

  @Test
  void aLaterCrashIsCutAway() throws IOException {
    Path file =
        write(
"""
given: [{at: 1s, gob: 1}, {at: 1.5s, light: {}, inc: true}]
end: 5s
expect: {never: gobs.count > 0}
""");
    assertThat(shrunk(file, "--check", "1")).contains("gob: 1").doesNotContain("light");
  }

  @Test
  void itTakesTheFirstFailureKnownOrNotUnlessToldWhich() throws IOException {
    Path file =
        write(
            TWO_OBJECTS
                + "expect: [{never: t < 0}, {never: gobs.count > 1, known: so it is}, {never:"
                + " clock.sgtime > 0}]");
    assertThat(shrunk(file)).contains("gobs.count > 1", "gob: 2").doesNotContain("tm:", "known");
    assertThat(shrunk(file, "--check", "3"))
        .contains("tm:")
        .doesNotContain("gob")
        .isEqualTo(shrunk(file, "--check", "sgtime"));
    assertThat(shrink(file, "--check", "1").refused()).contains("passes");
    assertThat(shrink(file, "--check", "4").refused()).contains("has 3 checks");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "expect: {never: gobs.count > 2}|passes, so there is nothing to shrink",
        "golden: {fields: [gobs.count]}|only by its golden",
        "expect: {at: 9s, that: gobs.count > 2}|past the end",
      })
  void whatHasNoFailingCheckIsRefused(String checks, String why) throws IOException {
    assertThat(shrink(write(TWO_OBJECTS + checks)).refused()).contains(why);
    assertThat(scratch.resolve("out")).doesNotExist();
  }

  @Test
  void aLogIsNoScenario() {
    assertThat(shrink(Run.recording("kilns")).refused()).contains("explain --scenario");
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    Path log = Files.copy(Run.recording("kilns"), scratch.resolve("a.min.yaml"));
    Path file = write("log: a.min.yaml\nexpect: {never: gobs.count > 0}");
    assertThat(Run.of("shrink", file, "-o", scratch).err()).contains("a.min-2.yaml");
    assertThat(log).hasSameBinaryContentAs(Run.recording("kilns"));
  }

  /** Twenty frames a second for ten seconds, but for none from 4 s to 7 s. */
  private void liveLog(Input atTwoSeconds) throws IOException {
    List<Event> events = new ArrayList<>();
    for (int frame = 1; frame <= 200; frame++) {
      long nanos = frame * Times.SECOND / 20;
      if (frame == 40) {
        events.add(new Event(nanos, atTwoSeconds));
      }
      if (frame < 80 || frame >= 140) {
        events.add(new Event(nanos, new Input.FrameStart()));
      }
    }
    try (OutputStream out = Files.newOutputStream(scratch.resolve("live.hlog"))) {
      LogWriter.copy(
          new ListLog(
              new Header(0, 0, Rules.BRODGAR, true, "", EnumSet.allOf(Topic.class)),
              events,
              10 * Times.SECOND),
          out);
    }
  }

  @Test
  void recordedFramesBecomeARateAndAStall() throws IOException {
    liveLog(new Input.Mark());
    assertThat(shrunk(write("log: live.hlog\nexpect: {never: t - prev(t) > 2.5}")))
        .contains("stall: [", "given: []");
  }

  @Test
  void aLiveLogsSettingsAndObjectsAreKept() throws IOException {
    Files.copy(Run.FIXTURES.resolve("format-1/live.hlog"), scratch.resolve("live.hlog"));
    assertThat(
            shrunk(
                write("log: live.hlog\nexpect: {never: plumes.shown == 0 and plumes.count > 0}")))
        .contains("smoke=off", "plume:");
  }

  @Test
  void aFailureThatNeedsTheRecordedOrderKeepsAShorterLog() throws IOException {
    liveLog(new Input.ClockRace(5000, 3));
    Path file = write("log: live.hlog\nexpect: {never: clock.gtime > 4000}");
    Run run = shrink(file);
    assertThat(run.ok()).contains("log: a.min.hlog");
    assertThat(run.err()).contains("needs the recorded order");
    assertThat(Run.of("check", result(file)).status()).isEqualTo(1);
    assertThat(StoredSession.of(Scenario.read(result(file)).source()).endNanos())
        .isEqualTo(2 * Times.SECOND);
  }

  @Test
  void anInterruptLeavesAScenarioThatFails() throws IOException {
    Path file = explained("cases/kilns", "plume-leak");
    AtomicReference<Shrinker> shrinker = new AtomicReference<>();
    shrinker.set(
        new Shrinker(
            Scenario.read(file),
            Target.MODEL,
            null,
            scratch.resolve("out"),
            line -> shrinker.get().interrupt()));
    assertThat(shrinker.get().run(null)).isEmpty();
    assertThat(Files.readString(result(file))).contains("log: plume-leak.min.hlog");
    assertThat(Run.of("check", result(file)).status()).isEqualTo(1);
  }

  @Test
  void underAClientMostReplaysAreTheModels() throws IOException {
    String real = System.getProperty("hafensim.client", "");
    String client = real.isBlank() ? StandInBuild.SOUND : real;
    Run run = shrink(explained("cases/same-instant", "clock-nan"), "--client", client);
    assertThat(run.ok()).contains("{at: 1s, tm: 1000}");
    assertThat(run.err()).contains("4 of them through the client");
  }

  /** Judged by {@code check} alone, on the file's own lines. */
  @Test
  void aRandomFailureStillFailsAndNeedsEveryInputThatIsLeft() throws IOException {
    int failures = 0;
    for (int seed = 0; seed < 40; seed++) {
      Path file = write(randomScenario(new Random(seed * 7919L)));
      if (!failsPlainly(file)) {
        continue;
      }
      failures++;
      String text = shrunk(file);
      assertThat(failsPlainly(result(file))).as("seed " + seed).isTrue();
      Matcher input =
          Pattern.compile("  - \\{at: .*gob.*\n|\\w+=\\w+(@[0-9.]+s)?(, )?").matcher(text);
      while (input.find()) {
        String less = text.substring(0, input.start()) + text.substring(input.end());
        assertThat(failsPlainly(write(less.replace("given:\nend", "given: []\nend"))))
            .as(text + "without " + input.group())
            .isFalse();
      }
    }
    assertThat(failures).isGreaterThan(15);
  }

  private static boolean failsPlainly(Path file) {
    return Run.of("check", file).out().contains("it is first true");
  }

  private static String randomScenario(Random random) {
    List<String> deltas =
        List.of(
            "plume: 1",
            "plume: 2",
            "plume: {id: 3, life: 0.5s}",
            "removeOverlay: 1",
            "remove: true",
            "sway: true, move: {x: 3}");
    List<String> checks =
        List.of(
            "plumes.shown > 2",
            "plumes.count - plumes.shown > 1",
            "plumes.count < prev(plumes.count)",
            "plumes.shown > prev(plumes.shown) + 1",
            "sway.active > 1 and plumes.shown == 1");
    StringBuilder text = new StringBuilder("fps: 10\nend: 12s\ngiven:\n");
    random
        .ints(16, 0, 10_000)
        .sorted()
        .forEach(
            millis ->
                text.append(
                    "  - {at: "
                        + millis
                        + "ms, gob: "
                        + (1000 + random.nextInt(3))
                        + ", "
                        + deltas.get(random.nextInt(deltas.size()))
                        + "}\n"));
    text.append(
        IntStream.range(0, 4)
            .mapToObj(
                i -> "smoke=" + (i % 2 == 0 ? "off" : "on") + "@" + random.nextInt(10_000) + "ms")
            .collect(joining(", ", "set: [", "]\n")));
    return text + "expect: {never: " + checks.get(random.nextInt(checks.size())) + "}\n";
  }
}
