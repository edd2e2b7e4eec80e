package hafensim.internal.replay.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Differences that leave every total as it was. */
class ObjectDiffTest {
  private static final List<Path> SWAPPED =
      List.of(
          Run.FIXTURES.resolve("reports/swapped-a.yaml"),
          Run.FIXTURES.resolve("reports/swapped-b.yaml"));

  @TempDir Path scratch;

  private Path scenario(String name, String given) throws IOException {
    return Files.writeString(
        scratch.resolve(name + ".yaml"), "fps: 10\nend: 5s\ngiven: [" + given + "]\n");
  }

  private static String differing(Object... arguments) {
    Run run = Run.of("diff", List.of(arguments));
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
    return run.out().replaceAll(" +", " ");
  }

  @Test
  void aPlumeOnAnotherObjectIsADifference() {
    assertThat(differing(SWAPPED.get(0), SWAPPED.get(1)))
        .contains(
            "7 overlay 1 gfx/fx/ismoke absent\n",
            "8 resource gfx/terobjs/kiln gfx/terobjs/smelter\n",
            "8 overlay 1 absent gfx/fx/ismoke\n",
            "They differ at 1s, in objects 7 and 8.");
    assertThat(Run.of("diff", SWAPPED, "--bisect").status()).isEqualTo(1);
  }

  private static String differingPair(String name) {
    return differing(
        Run.FIXTURES.resolve("reports/" + name + "-a.yaml"),
        Run.FIXTURES.resolve("reports/" + name + "-b.yaml"));
  }

  @Test
  void aThingThatAnotherCarriesDiffersInWhatItFollowsAndThenInItsPlace() {
    // Object 8 walks 33 units a second for 10 s, from 2 s.
    assertThat(differingPair("carried"))
        .contains(
            "7 move follows 8 9\n",
            "positions x (object 7) 2s 131 -330 at 12s no\n",
            "They differ at 1s, in object 7.");
  }

  @Test
  void aHomingDiffersInItsAimBeforeItsPlace() {
    assertThat(differingPair("homing"))
        .contains("7 move toX 33 330\n", "positions x (object 7)", "They differ at 2s");
  }

  @Test
  void aWeatherThatHasNoFieldsDiffersInItsArguments() throws IOException {
    assertThat(
            differing(
                scenario("a", "{at: 2s, wth: {gfx/fx/quake: [1]}}"),
                scenario("b", "{at: 2s, wth: {gfx/fx/quake: [2]}}")))
        .contains("weather gfx/fx/quake arguments [1] [2]\n", "at 2s, in the tables weather, ");
  }

  @Test
  void aRingOfFollowersThatIsNeverDrawnHasNoPlaceAndIsNoCrash() throws IOException {
    Path ring = scenario("a", "{at: 1s, gob: 7, follow: 8}, {at: 1s, gob: 8, follow: 7}");
    assertThat(Run.of("diff", ring, ring, "--set", "dormant=on").ok()).startsWith("No difference");
  }

  @Test
  void namingFieldsLeavesTheObjectsOut() {
    assertThat(Run.of("diff", SWAPPED, "--fields", "plumes.*").ok())
        .startsWith("No difference in 300 frames of 2 fields.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gob: 7, move: {x: 0}|gob: 7, move: {x: 11}|7 x 0 11",
        "gob: 7, move: {y: 11}|gob: 7, move: {y: 22}|7 y 11 22",
        "gob: 7, move: {angle: 0}|gob: 7, move: {angle: 1}|7 angle 0 ",
        "gob: 7, plume: 1|gob: 7, plume: 2|7 overlay 2 absent gfx/fx/ismoke",
        "gob: 7, move: {x: 0}|gob: 9, move: {x: 0}|9 present false true",
      })
  void eachPartIsCompared(String a, String b, String line) throws IOException {
    assertThat(
            differing(scenario("a", "{at: 2s, " + a + "}"), scenario("b", "{at: 2s, " + b + "}")))
        .contains("They first differ in frame 20, at 2s", "\n " + line);
  }

  @Test
  void resourcesAreComparedByNameWhateverTheirIds() throws IOException {
    String kiln = "{at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: 1}";
    Path shifted = scenario("b", "{at: 0s, resource: {name: gfx/fx/spark}}, " + kiln);
    assertThat(Run.of("cat", shifted).ok()).isNotEqualTo(Run.of("cat", scenario("a", kiln)).ok());
    assertThat(Run.of("diff", scenario("a", kiln), shifted).ok()).contains("and 11 tables.");
  }

  @Test
  void anObjectThatIsLeftAloneStaysApartUntilItIsPutRight() throws IOException {
    String start = "{at: 0s, gob: 7, move: {x: 0}}, {at: 1s, gob: 7, move: {x: 11}}";
    Path late = scenario("b", start.replace("1s", "3s") + ", {at: 0.5s, tm: 5}");
    assertThat(differing(scenario("a", start), late))
        .contains(
            "They first differ in frame 5, at 0.5s",
            "The objects first differ in frame 10, at 1s",
            "gobs x (object 7) 1s 20 -11 at 1s at 3s\n",
            ", and at 1s, in object 7.");
  }

  @Test
  void aCrowdIsCutShort() throws IOException {
    StringBuilder crowd = new StringBuilder("{at: 1s, gob: 1, move: {x: 0}}");
    for (int id = 2; id <= 9; id++) {
      crowd.append(", {at: 1s, gob: ").append(id).append(", move: {x: 0}}");
    }
    Path moved = scenario("b", crowd.toString().replace("x: 0", "x: 11"));
    assertThat(differing(scenario("a", crowd.toString()), moved))
        .contains("in objects 1, 2, 3, 4, 5 and 4 more.")
        .doesNotContain("\n 6 x");
  }

  private static final String WORN = "{at: 1s, gob: 7, drawable: gfx/terobjs/kiln, health: 3}";

  @Test
  void aClientsHealthIsCompared() throws IOException {
    String faulty = StandInBuild.with("health", scratch);
    assertThat(differing(scenario("a", WORN), "--client", faulty, "--against", StandInBuild.SOUND))
        .contains("7 health hp 0 0.75\n", "They differ at 1s, in object 7.");
  }

  @Test
  void whatNoTableShowsIsNamed() throws IOException {
    Path worn = scenario("a", WORN);
    assertThat(Run.of("diff", worn, worn).ok())
        .contains("objects' health (")
        .doesNotContain("poses");
    Path posed =
        scenario(
            "b",
            WORN
                + ", {at: 1s, gob: 8, composite: a/fox, pose: [a/idle], attribute: {type: 99,"
                + " bytes: 0a}}");
    assertThat(Run.of("diff", posed, posed, "--client", StandInBuild.SOUND).ok())
        .contains("Not looked at: ", "poses (", "other attributes (")
        .doesNotContain("health");
  }
}
