package hafensim.internal.replay.scenario.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Late tasks, on the stand-in client. Its {@code Greeter} has the planted race. */
class RaceTest {
  private static final String COMES_AND_GOES =
      """
      given:
      - {at: 1s, gob: 700, move: {x: 1}}
      - {at: 2s, gob: 700, remove: true}
      """;

  /** It makes the greeting late, and another task too. */
  private static final int SEED = 6;

  @TempDir Path scratch;

  private Path file(String text) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), "fps: 2\nend: 4s\n" + text);
  }

  @Test
  void aSweepFindsThePlantedRaceWhichReplaysShrinksAndPassesWithTheFix() throws IOException {
    String buggy = StandInBuild.with("greeter,race", scratch);
    Path plain = file(COMES_AND_GOES + "expect: [{crash: false}]");
    Run sweep =
        Run.of(
            "sweep", plain, "--faults", "race", "--seed", SEED, "--client", buggy, "-o", scratch);
    assertThat(sweep.status()).as(sweep.err() + sweep.out()).isOne();
    assertThat(sweep.out())
        .contains("haven.Greeter.greet for object 700", "an object that has left");

    Path found = scratch.resolve("a-seed-" + SEED + ".yaml");
    assertThat(Files.readString(found).lines().filter(line -> line.contains("task:")))
        .hasSizeGreaterThan(1);
    Run.of("shrink", found, "--client", buggy, "-o", scratch).ok();
    Path least = scratch.resolve("a-seed-" + SEED + ".min.yaml");
    assertThat(Files.readString(least).lines().filter(line -> line.contains("task:")))
        .singleElement()
        .asString()
        .contains("{task: haven.Greeter.greet, during: ");
    assertThat(Run.of("check", least, "--client", StandInBuild.with("greeter", scratch)).ok())
        .doesNotContain("no such task");
  }

  @Test
  void aTaskIsOvertakenOnlyWhileTheLoaderHasAFreeThread() throws IOException {
    Path scenario =
        file(
            """
            late:
            - {task: haven.OCache.schedule, during: 1s..1s}
            - {task: haven.OCache.schedule, gob: 1, during: 1s..3s}
            - {task: haven.OCache.schedule, gob: 2, during: 1s..3s}
            - {task: haven.OCache.schedule, gob: 3, during: 1s..3s}
            - {task: haven.OCache.schedule, gob: 5, during: 1.5s..2.5s}
            - {task: haven.OCache.renamed, during: 1s..2s}
            given:
            - {at: 1s, gob: 1, move: {x: 1}}
            - {at: 1s, gob: 2, move: {x: 1}}
            - {at: 1s, gob: 3, move: {x: 1}}
            - {at: 1s, gob: 4, move: {x: 1}}
            - {at: 1.5s, gob: 5, move: {x: 1}}
            - {at: 1.5s, gob: 6, move: {x: 1}}
            expect:
            - {name: the fourth overtakes three, at: 1s, that: gobs.count == 1}
            - {name: none overtakes four, at: 2s, that: gobs.count == 1}
            - {at: 2.5s, that: gobs.count == 3}
            - {at: 3s, that: gobs.count == 6}
            """);
    assertThat(Run.of("check", scenario, "--client", StandInBuild.SOUND).ok())
        .contains("the task of haven.OCache.renamed in 1s..2s (the client queued no such task")
        .doesNotContain("OCache.schedule");
  }

  @Test
  void aCheckThatOnlyAssumesThatATaskHasRunFailsNoSeed() throws IOException {
    Path scenario = file(COMES_AND_GOES + "expect: [{at: 1s, that: gobs.count == 1}]");
    assertThat(
            Run.of(
                    "sweep",
                    scenario,
                    "--faults",
                    "race",
                    "--seeds",
                    4,
                    "--client",
                    StandInBuild.SOUND)
                .ok())
        .contains("4 passed", "checks that failed while a task was late");
  }

  @Test
  void aTaskOfDeferCanBeLateAndAWaitForItIsNoHang() throws IOException {
    Path profile =
        Files.writeString(scratch.resolve("p.yaml"), "fields: {my.drawn: haven.Greeter.drawnAt}");
    Path scenario =
        file(
            COMES_AND_GOES
                + "late: {task: haven.Greeter.drawPicture, during: 1s..1.7s}\n"
                + "expect: [{at: 2s, that: my.drawn == 1.7}]");
    Run.of(
            "check",
            scenario,
            "--profile",
            profile,
            "--client",
            StandInBuild.with("greeter,picture", scratch))
        .ok();
    assertThat(
            Run.of(
                    "replay",
                    scenario,
                    "--client",
                    StandInBuild.with("greeter,picture,waits", scratch))
                .refused())
        .contains("stops to wait while a task of `late:` is held back");
  }

  @Test
  void theModelRefusesLateTasksByName() throws IOException {
    String rest = COMES_AND_GOES + "expect: [{crash: false}]";
    assertThat(Run.of("sweep", file(rest), "--faults", "race").refused())
        .contains("race", "add --client");
    assertThat(Run.of("replay", file("late: {task: a.B.c, during: 1s..2s}\n" + rest)).refused())
        .contains("`late:`", "add --client");
    assertThat(Run.of("replay", file("late: {task: a.B.c(), during: 1s..2s}\n" + rest)).refused())
        .contains("a.yaml:3:", "is not the method that queues a task");
    assertThat(Run.of("replay", file("late: {task: a.B.c, during: 1s..end}\n" + rest)).refused())
        .contains("a.yaml:3:", "needs the time at which the task runs");
  }
}
