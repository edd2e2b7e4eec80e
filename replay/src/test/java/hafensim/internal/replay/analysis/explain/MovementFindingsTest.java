package hafensim.internal.replay.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementFindingsTest {
  private static final String WALK = "  - {at: 1s, gob: 7, walk: {vx: 33, for: 8s}}\n";
  private static final String CLOCK = "  - {at: 0.1s, tm: 1000, rate: 3, every: 1s}\n";

  @TempDir Path scratch;

  private Path scenario(String name, String given, String rest) throws IOException {
    return Files.writeString(
        scratch.resolve(name + ".yaml"), "given:\n" + given + "end: 20s\n" + rest);
  }

  private String explain(String given, String rest) throws IOException {
    return Run.of("explain", scenario("a", given, rest)).out();
  }

  @Test
  void aSessionInWhichNothingGoesWrongHasNoFinding() {
    assertThat(Run.of("explain", Run.recording("strolls"), "--resources", Run.RESOURCES).ok())
        .startsWith("No fault.");
  }

  @ParameterizedTest
  @CsvSource({
    "cases/walks/session.rec,move-freeze",
    "cases/walks/session.rec,move-snap",
    "reports/ghost.yaml,ghost-object"
  })
  void eachHasACauseAndAScenarioThatShrinksToTenLines(String session, String kind)
      throws IOException {
    Run run =
        Run.of(
            "explain",
            Run.FIXTURES.resolve(session),
            "--resources",
            Run.RESOURCES,
            "--scenario",
            scratch);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("FAULT " + kind + ".*\n  When.*\n(           .*\n)*  Cause ");
    String small =
        Run.of("shrink", scratch.resolve(kind + ".yaml"), "-o", scratch.resolve("small")).ok();
    assertThat(small.lines()).hasSizeLessThanOrEqualTo(10);
    assertThat(Run.of("explain", Files.writeString(scratch.resolve("b.yaml"), small)).out())
        .contains("FAULT " + kind);
  }

  @Test
  void lostStepsAreAFreezeAndASnapOfTheRightSize() throws IOException {
    Path lossy = scenario("a", WALK, "drop: {kind: step, during: 2.1s..4.9s}");
    // It stands at 1.5s of its walk, and the step at 5s takes it to 4s.
    assertThat(Run.of("explain", lossy).out())
        .contains(
            "froze for 2.4", "jumped 7.5 tiles", "Cause    no step came for it from 2s to 5s");
    assertThat(Run.of("explain", lossy, "--format", "json").out())
        .containsPattern("\"gob\": ?7")
        .containsPattern("\"tiles\": ?7\\.[45]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a short silence||drop: {kind: step, during: 2.1s..2.8s}",
        "a long frame||stall: 3s@3s",
        "a long frame near its end||stall: 3s@5.9s",
        "a low frame rate||fps: 1",
        "a move while it stands|{at: 12s, gob: 7, move: {x: 9000}}|",
        "a walk from elsewhere while it stands|{at: 12s, gob: 7, walk: {y: 9000, vx: 33, for:"
            + " 1s}}|",
        "a wait at a walk's end|{at: 12s, gob: 8, walk: {vx: 33}, step: {time: 0s, end: 0.4s}};{at:"
            + " 15s, gob: 8, walk: {x: 13, vy: 33, for: 1s}}|",
        "being picked up|{at: 2s, gob: 8, move: {y: 99}};{at: 8.9s, gob: 7, follow: 8};{at: 9.1s,"
            + " gob: 7, stop: following}|",
        "a door|{at: 12s, gob: 8, homing: {target: 1, x: 999, speed: 33}};{at: 13s, keepGrids:"
            + " []};{gob: 8, stop: homing, move: {y: 9000}}|",
        "a ghost that is removed in time|{at: 12s, gob: 7, frame: 99, remove: true};{gob: 7, move:"
            + " {}};{at: 19s, gob: 7, frame: 99, remove: true}|",
        "an object that is sent anew|{at: 1s, gob: 8, frame: 5};{gob: 8, frame: 9, remove:"
            + " true};{at: 2s, gob: 8, frame: 6};{at: 3s, gob: 8, frame: 9}|"
      })
  void whatIsNoFault(String what, String more, String rest) throws IOException {
    String items = more == null ? "" : "  - " + more.replace(";", "\n  - ") + "\n";
    assertThat(explain(WALK + items, rest == null ? "" : rest))
        .as(what)
        .doesNotContain("move-", "ghost-")
        .containsPattern("No fault|1 fault");
  }

  @Test
  void aGhostThatTheLogEndsOnIsANote() throws IOException {
    String late =
        """
          - {at: 15s, gob: 9, frame: 5, remove: true}
          - {gob: 9, frame: 4, drawable: gfx/kritter/boar}
        """;
    assertThat(Run.of("explain", scenario("a", late, "")).ok())
        .contains("note  ghost-object", "too soon to tell", "for 5s", "gfx/kritter/boar");
  }

  @Test
  void thePlayersFindingsComeFirstEvenIfItOnlyRides() throws IOException {
    String given =
        "  - {at: 1s, gob: 6, walk: {vx: 99, for: 8s}}\n"
            + WALK
            + "  - {player: 5}\n  - {gob: 5, follow: 7}\n";
    String told =
        explain(
            given, "drop: [{kind: step, gob: 6, during: 2s..6s}, {kind: step, during: 4s..6s}]");
    assertThat(told)
        .startsWith("FAULT move-freeze: Object 7")
        .contains("it happened to the player", "Object 6");
  }

  @Test
  void twoPlayersWithDifferentOriginsAreApartOnlyWhereTheySawOtherThings() throws IOException {
    String world =
        CLOCK
            + "  - {at: 1s, gob: 1, move: {x: X}}\n"
            + "  - {gob: 2, move: {x: X, y: 55}}\n"
            + "  - {gob: 7, walk: {x: X, vx: 33, for: 8s}}\n"
            + "  - {at: 2s, gob: 9, move: {x: X}}\n"
            + "  - {at: 3s, gob: 9, move: {x: X}}\n"
            + "  - {at: 4s, gob: 9, remove: true}\n";
    Path a = scenario("a", world.replace("X", "0"), "");
    String elsewhere = world.replace("X", "-5511");
    assertThat(Run.of("diff", "--align", a, scenario("b", elsewhere, "")).ok())
        .containsPattern("Objects +together");

    Run run =
        Run.of(
            "diff",
            "--align",
            a,
            scenario(
                "b",
                elsewhere,
                "drop: {kind: step, during: 2.1s..6.9s}\ndelay: {gob: 9, during: 3s..3s, by: 2s}"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll("\\s+", " "))
        .containsPattern(
            "they saw object 7 up to 1[23]\\.\\d tiles apart; it had a move-freeze for B")
        .contains("only B saw a ghost: Object 9", "They differed in 2 periods");
  }
}
