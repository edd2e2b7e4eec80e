package hafensim.internal.replay;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Movement and the player, from the wire to each command. */
class MovementTest {
  private static final Path WALK = Run.FIXTURES.resolve("reports/walk.rec");
  private static final Path OLD_LOG = Run.FIXTURES.resolve("format-2/imported.hlog");
  private static final String RIDER =
      """
      fps: 4
      given:
        - {at: 1s, player: 7}
        - {gob: 7, follow: 8}
        - {gob: 8, homing: {target: 9, speed: 11}}
        - {gob: 9, move: {x: 110}, plume: 1}
        - {gob: 10, move: {y: 110}}
      end: 3s
      """;

  @TempDir Path scratch;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }

  private static String positions(Object log, Object... more) {
    return Run.of(
            "state", log, "--at", "end", "--table", "positions", "--format", "csv", List.of(more))
        .ok();
  }

  @Test
  void theEndOfAHomingLeavesAWalkAloneAndAClientThatEndsItIsFound() throws IOException {
    assertThat(positions(WALK)).containsPattern("\n7,11\\.[01][0-9]*,0,walking\n");
    Run.of("diff", WALK, "--client", StandInBuild.SOUND, "--against", "model", "--fps", "8").ok();
    Run planted =
        Run.of(
            "diff",
            WALK,
            "--client",
            StandInBuild.with("stop", scratch),
            "--against",
            "model",
            "--fps",
            "8");
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out())
        .contains("They differ at 2.25s", "object 7")
        .containsPattern("mode +still +walking");
  }

  @Test
  void twoModelsThatPartOnlyByALostStepNameTheWalker() throws IOException {
    String walk = "given: {at: 1s, gob: 7, walk: {vx: 11, for: 3s}}\nend: 5s\n";
    Run run =
        Run.of(
            "diff",
            file("a.yaml", walk),
            file("b.yaml", walk + "drop: {kind: step, during: 2s..2s}"));
    assertThat(run.out()).contains("position x", "They differ at 2s", "object 7");
  }

  @Test
  void anOlderLogHasNoMovementAndNothingInItStandsStill() throws IOException {
    Path copy = scratch.resolve("copy.hlog");
    Run.of("trim", OLD_LOG, "-o", copy).ok();
    for (Path log : List.of(OLD_LOG, copy)) {
      Run state =
          Run.of(
              "state", log, "--fps", "1", "--at", "end", "--table", "positions", "--format", "csv");
      assertThat(state.ok()).isEqualTo("gob,x,y,mode\n");
      assertThat(state.err()).contains("movement (a log from before format 3 does not have");
    }
    assertThat(Run.of("info", OLD_LOG).ok()).containsPattern("Movement +none");
    assertThat(Run.of("explain", OLD_LOG, "--fps", "5").out()).contains("Not looked at: movement");
    Run check =
        Run.of(
            "check", file("a.yaml", "log: copy.hlog\nfps: 1\nexpect: {always: moves.count == 0}"));
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("it needs movement");
  }

  @Test
  void onlyKeepsWhatAnObjectFollowsOrHomesOn() throws IOException {
    Path rider = file("a.yaml", RIDER);
    assertThat(positions(rider, "--only", "player"))
        .isEqualTo(positions(rider).replaceAll("10,0,110,still\n", ""))
        .contains("\n9,110,");
  }

  @Test
  void onlyThePlayersIdIsTakenFromTheInterface() throws IOException {
    Path recording =
        file(
            "a.rec",
            """
            1.0 rmsg 0 \\05\\00\\00\\00mapview\\00\\00\\00\\00\\00\\02PRIVATE\\00\\00\\04\\01\\04\\01\\01\\07\\00\\00\\00
            1.0 objd n 7 1 1:\\00\\04\\00\\00\\00\\00\\00\\00\\00\\00 10:\\09\\00\\00\\00\\01\\00PRIVATE\\00
            1.0 objd n 8 1 1:\\00\\08\\00\\00\\00\\00\\00\\00\\00\\00
            2.0 rmsg 1 \\06\\00\\00\\00plob\\00\\04\\09
            3.0 rmsg 1 \\05\\00\\00\\00plob\\00\\04\\08
            4.0 rmsg 1 \\05\\00\\00\\00plob\\00\\0c
            4.0 close
            """);
    Path log = scratch.resolve("a.hlog");
    Run.of("import", recording, "-o", log).ok();
    assertThat(Run.of("replay", log, "--fps", "1", "--fields", "position(player).x").ok())
        .endsWith("1,1,11\n2,2,11\n3,3,22\n4,4,\n");
    assertThat(Run.of("cat", log).ok()).doesNotContain("PRIVATE");
  }

  @Test
  void aSessionThatNamesNoPlayerSaysSo() throws IOException {
    assertThat(Run.of("replay", WALK, "--fields", "position(player).x").err())
        .contains("never says which object is the player's");
    assertThat(Run.of("replay", WALK, "--only", "player").refused()).contains("never says");
    Path golden =
        file("b.yaml", "given: {at: 1s, gob: 7}\nend: 2s\ngolden: {fields: position(player).x}");
    assertThat(Run.of("check", "--update", golden).refused()).contains("would say nothing");
    Run check =
        Run.of(
            "check",
            file(
                "a.yaml",
                "given: {at: 1s, gob: 7}\nend: 2s\nexpect: {always: absent(gob(player))}"));
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("never says");
  }

  @Test
  void singleThingsAreColumnsOfTracesAndGoldens() throws IOException {
    String golden =
        "golden: {every: 1s, fields: [overlay(9, 1).shown, position(player).x, gob(99).x]}\n";
    Path rider = file("a.yaml", RIDER + golden);
    Path trace = scratch.resolve("a.csv");
    Run.of(
            "replay",
            rider,
            "--fields",
            "overlay(9, 1).shown,position(8).mode,position(7).x",
            "-o",
            trace)
        .ok();
    assertThat(Files.readString(trace))
        .startsWith("frame,t,\"overlay(9, 1).shown\",position(8).mode,position(7).x\n1,0.25,,,\n")
        .contains("\n4,1,true,homing,");
    assertThat(Run.of("diff", trace, rider).ok()).contains("of 3 fields");
    assertThat(Run.of("check", "--update", rider).ok())
        .contains("gob(99).x in the golden (the session never has that object");
    Run.of("check", rider).ok();

    file("a.yaml", RIDER.replace("speed: 11", "speed: 12") + golden);
    assertThat(Run.of("check", rider).out()).contains("position(player).x differs in 0s..1s");
    assertThat(Run.of("diff", trace, rider).out()).contains("They differ at 1s, in position(7).x");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "postion(7).x|did you mean position?",
        "position(7).z|column",
        "position(7)|like position(7).x",
        "overlay(7).shown|write overlay(GOB, ID)",
        "weather(player).built|write weather(RESOURCE)"
      })
  void aMistypedThingIsRefused(String name, String why) {
    assertThat(Run.of("replay", WALK, "--fields", name).refused()).contains(why);
  }

  @Test
  void aScrubbedLogKeepsItsMovementAndNoneOfItsPlaces() {
    Path scrubbed = scratch.resolve("a.hlog");
    Path walks = Run.recording("walks");
    Run.of("trim", walks, "--scrub", "-o", scrubbed).ok();
    List<String> trace = List.of("--every", "30", "--fields", "moves.count,motion.checksum");
    assertThat(Run.of("replay", scrubbed, trace).ok())
        .isEqualTo(Run.of("replay", walks, trace).ok());
    String farAway = "\"[xy]\":-[0-9]{7}|\"[xy]\":-9[0-9]{5}";
    assertThat(Run.of("cat", walks).ok()).containsPattern(farAway);
    assertThat(Run.of("cat", scrubbed).ok())
        .contains("\"homing\"", "\"walk\"")
        .doesNotContainPattern(farAway);
  }

  @Test
  void aChainOfFollowersPastTheLimitIsRefused() throws IOException {
    String chain =
        IntStream.rangeClosed(1, 1002)
            .mapToObj(id -> "- {gob: " + id + ", follow: " + (id + 1) + "}\n")
            .collect(joining());
    assertThat(Run.of("replay", file("a.yaml", "end: 1s\ngiven:\n" + chain)).refused())
        .contains("limit of 1000 followers");
  }
}
