package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OnlyTest {
  private static final List<Object> MIXED =
      List.of(Run.recording("mixed-1"), "--resources", Run.RESOURCES, "--fps", "5");
  private static final String TWO_KILNS =
      """
      given:
        - {at: 1s, tm: 1000}
        - {gob: 7, drawable: gfx/terobjs/kiln, plume: 1}
        - {gob: 8, drawable: gfx/terobjs/kiln, plume: 1}
      end: 2s
      """;

  @TempDir Path scratch;

  private Path scenario(String rest) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), TWO_KILNS + rest);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"MOVEMENT", "INTERFACE"})
  void aTopicReplaysAsItDoesInTheWholeSession(Topic topic) {
    Path log = scratch.resolve("a.hlog");
    Run.of("import", Run.recording("mixed-1"), "--resources", Run.RESOURCES, "-o", log).ok();
    List<Object> trace =
        List.of(
            "--fps",
            "5",
            "--set",
            "ambience=on",
            "--fields",
            topic.fields().stream()
                .filter(field -> !field.clientOnly())
                .map(Field::toString)
                .collect(joining(",")));
    assertThat(Run.of("replay", log, trace, "--only", topic).ok())
        .isEqualTo(Run.of("replay", log, trace).ok());
  }

  @Test
  void eachObjectReplaysAsItDoesAmongTheOthers() {
    List<String> table = List.of("--at", "end", "--table", "overlays", "--format", "csv");
    List<String> all = Run.of("state", MIXED, table).ok().lines().skip(1).toList();
    assertThat(all).hasSizeGreaterThan(2);
    for (String row : all.subList(0, 3)) {
      String id = row.substring(0, row.indexOf(','));
      Run one = Run.of("state", MIXED, table, "--only", "gob:" + id);
      assertThat(one.ok().lines().skip(1))
          .containsExactlyElementsOf(
              all.stream().filter(each -> each.startsWith(id + ",")).toList());
      assertThat(one.err()).contains("every object but " + id);
    }
  }

  @Test
  void aVerdictSaysWhatWasLeftOutOnBothEngines() throws IOException {
    assertThat(
            Run.of(
                    "diff",
                    scenario(""),
                    "--only",
                    "clock,gob:7",
                    "--client",
                    StandInBuild.SOUND,
                    "--against",
                    "model")
                .ok())
        .startsWith("No difference")
        .contains("the topics sky, weather, map (left out by `only`)", "every object but 7");
    assertThat(Run.of("explain", scenario(""), "--only", "sky").ok())
        .contains("the topics clock, weather, objects, map (left out by `only`)");
    assertThat(
            Run.of("check", scenario("only: [gob: 7]\nexpect: {at: end, that: plumes.count == 1}"))
                .ok())
        .contains("every object but 7");
  }

  @ParameterizedTest
  @CsvSource({
    "gob:7,absent(gob(8)),leaves object 8 out",
    "sky,clock.gtime > 0,leaves the clock out"
  })
  void aCheckOnWhatWasLeftOutIsAnError(String only, String check, String why) throws IOException {
    Run run = Run.of("check", scenario("only: " + only + "\nexpect: {always: " + check + "}"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(why);
  }

  @Test
  void aMistypedPartIsRefused() throws IOException {
    assertThat(Run.of("replay", scenario(""), "--only", "clok").refused())
        .contains("did you mean clock?");
    assertThat(Run.of("replay", scenario(""), "--only", "7").refused()).contains("as in gob:7");
    Run absent = Run.of("explain", scenario(""), "--only", "gob:9");
    assertThat(absent.status()).isEqualTo(2);
    assertThat(absent.out()).contains("object 9 (the session never has it)");
  }

  @Test
  void theInterfaceIsReadFromAScenarioAndWrittenBack() throws IOException {
    Conditions read = Scenario.read(scenario("only: [clock, interface]")).source().conditions();
    assertThat(read.only().scope()).isEqualTo(FrameScope.WHOLE);
    assertThat(new ScenarioWriter().put(read).toString())
        .containsSubsequence("only:", "clock", "interface");
    assertThat(Run.of("replay", scenario("only: interface")).err())
        .contains("the topics clock, sky, weather, objects, map (left out by `only`)");
  }

  @Test
  void namingEveryPartOverrulesAScenariosOwnChoice() throws IOException {
    String every = "clock,sky,weather,objects,map,interface";
    Run run =
        Run.of(
            "replay",
            scenario("only: clock"),
            "--only",
            every,
            "--every",
            120,
            "--fields",
            "gobs.count");
    assertThat(run.ok()).endsWith(",2\n");
  }

  @Test
  void narrowedScenariosShareOneRemarkUnlessACheckNeedsTheWholeFrame() throws IOException {
    String ofTheClock = "fps: 2\nexpect: {at: end, that: clock.sgtime == 1000}\n";
    Files.move(scenario(ofTheClock + "only: clock"), scratch.resolve("1.yaml"));
    Files.move(scenario(ofTheClock + "only: [clock, sky]"), scratch.resolve("2.yaml"));
    scenario(ofTheClock + "only: [clock, interface]");
    assertThat(Run.of("check", scratch, "--client", StandInBuild.SOUND).ok())
        .containsOnlyOnce(FrameScope.WHY)
        .contains("the client's interface, drawing and own threads in 2 scenarios");

    Path ofCrashes = scenario("fps: 2\nexpect: {crash: false}\nonly: clock");
    assertThat(Run.of("check", ofCrashes, "--client", StandInBuild.SOUND).ok())
        .contains("warning: not looked at: the client's map view, interface, drawing");
  }

  @Test
  void theTimeLeftIsNotGuessedFromAFewSlowFrames() {
    List<String> said = new ArrayList<>();
    AtomicLong clock = new AtomicLong();
    TimeLeft timeLeft = new TimeLeft(said::add, () -> 6 * Times.SECOND, clock::get);
    timeLeft.reached(Times.SECOND / 20);
    clock.set(12 * Times.SECOND);
    timeLeft.reached(Times.SECOND / 10);
    assertThat(said).isEmpty();
  }

  @Test
  void aSlowReplayTellsTheTimeLeftAndWhatWouldServe() {
    List<String> said = new ArrayList<>();
    AtomicLong clock = new AtomicLong();
    TimeLeft timeLeft = new TimeLeft(said::add, () -> 3600 * Times.SECOND, clock::get);
    timeLeft.expect(Frame.END, Set.of(Topic.CLOCK), Only.ALL);
    for (long second = 1; second <= 12; second++) {
      clock.set(second * Times.SECOND);
      timeLeft.reached(2 * second * Times.SECOND);
    }
    assertThat(said)
        .containsExactly(
            "at 20s of 60m, with about 29m left; --only clock is much faster, and leaves out"
                + " the interface and drawing");
  }
}
