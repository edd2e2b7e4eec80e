package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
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

/** A replay runs the client's own start-up, interface and map view, and sees what they do. */
class WholeFrameTest {
  private static final String WORLD =
      """
      fps: 1
      given:
        - {at: 0s, player: 7}
        - {at: 0s, light: {ang: 0}}
        - {at: 0s, wth: {rain: [400]}}
        - {at: 0s, gob: 7, move: {x: 0}}
        - {at: 0s, gob: 8, move: {x: 0}}
      end: 4s
      """;

  @TempDir Path scratch;

  private Path scenario(String text) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), text);
  }

  private Run diff(String client, String... options) throws IOException {
    return Run.of(
        "diff", scenario(WORLD), "--client", client, "--against", SOUND, List.of(options));
  }

  private String build(String fault) throws IOException {
    return StandInBuild.with(fault, scratch);
  }

  private static String flat(String text) {
    return text.replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource({"view-tick, haven.MapView.tick(", "widget-draw, haven.GameUI$Calendar.draw("})
  void aThrowAnywhereInTheFrameIsACrashUnlessThatPartIsLeftOut(String fault, String method)
      throws IOException {
    String client = build(fault);
    Run whole = diff(client);
    assertThat(whole.status()).as(whole.err()).isEqualTo(1);
    assertThat(whole.out() + whole.err())
        .contains("crashes at 3s: java.lang.IllegalStateException: planted", "at " + method);

    assertThat(flat(diff(client, "--only", "clock").ok()))
        .startsWith("No difference")
        .contains("Not looked at: ", "the client's map view, interface, drawing and own threads");
    assertThat(diff(client, "--only", "clock,interface").status()).isEqualTo(1);
  }

  @Test
  void whatAMapViewLeavesOutOfItsSceneIsNotDrawn() throws IOException {
    String fields = "light.amb,drawn.amb,weather.held,weather.drawn";
    List<String> rows =
        Run.of("replay", scenario(WORLD), "--client", build("bare-view"), "--fields", fields)
            .ok()
            .lines()
            .toList();
    String light = rows.get(1).split(",", -1)[2];
    assertThat(light).isNotEmpty();
    assertThat(rows.subList(2, 4))
        .containsExactly(
            "2,2," + light + "," + light + ",gfx/fx/rain,gfx/fx/rain",
            "3,3," + light + ",,gfx/fx/rain,");
  }

  @Test
  void aForksOwnPartsAreListedAndCompared() throws IOException {
    String client = build("halo");
    Run parts =
        Run.of("state", scenario(WORLD), "--client", client, "--at", "3s", "--table", "parts");
    assertThat(flat(parts.ok())).isEqualTo("gob class nodes 8 haven.Halo 3 8 haven.Halo$Glow 2 ");
    Run run = diff(client);
    assertThat(run.status()).isEqualTo(1);
    assertThat(flat(run.out())).contains("at 3s", "object 8", "haven.Halo", "scene.nodes");
  }

  /**
   * The stand-in's tree has a root and two groups, a slot for each object, two for each overlay,
   * and a sun that is new in each frame.
   */
  @Test
  void theScenesSlotsAreCounted() throws IOException {
    Path file =
        scenario(
            """
            fps: 1
            given:
              - resource: gfx/spark
              - {at: 1.5s, gob: 7, overlay: {id: 1, resource: gfx/spark}}
              - {at: 2.5s, gob: 7, remove: true}
            end: 3s
            """);
    assertThat(Run.of("replay", file, "--client", SOUND, "--fields", "scene.*").ok().lines())
        .containsExactly("frame,t,scene.nodes,scene.added", "1,1,4,4", "2,2,7,8", "3,3,4,9");
  }

  @Test
  void theInterfaceAndTheMapViewAreToldOfThePlayer() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("p.yaml"),
            """
            fields:
              my.game: haven.Client.game().plid
              my.view: haven.Client.view().plgob
            """);
    Run run =
        Run.of(
            "replay", scenario(WORLD), "--client", SOUND, "--profile", profile, "--fields", "my.*");
    assertThat(run.ok()).contains("\n1,1,7,7\n");
  }

  /** The stand-in's map view throws with no light, and its calendar with no astronomy. */
  @Test
  void aSessionWithNoSkyRunsAndHasNone() throws IOException {
    Path file = scenario("{fps: 1, given: {at: 0s, tm: 1000}, end: 2s}");
    List<String> rows =
        Run.of("replay", file, "--client", SOUND, "--fields", "light.amb,drawn.amb,astro.*")
            .ok()
            .lines()
            .toList();
    assertThat(rows).hasSize(3).last().asString().matches("2,2,+");
  }

  @Test
  void aFailureOnABlankOfTheInterfaceIsNotTheClientsCrash() throws IOException {
    Run run = Run.of("replay", scenario(WORLD), "--client", build("needs-art"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("from 3s on", "Supply gfx/hud/dial v1").doesNotContain("crash");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "start-throws | while showing its login screen, it throws java.lang.IllegalStateException",
        "start-waits | it waits for ever while showing its login screen, at haven.Mischief.atStart"
      })
  void doctorNamesTheStepAtWhichAStartFails(String fault, String words) throws IOException {
    Run run = Run.of("doctor", "--client", build(fault));
    assertThat(run.status()).isEqualTo(1);
    assertThat(flat(run.out())).contains("Replaying no: ", words);
  }

  @Test
  void posesHealthAndHeightsReachTheClient() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("p.yaml"),
            """
            fields:
              my.health: haven.Attributes.health
              my.pose: haven.Attributes.pose.get().name
              my.height: glob.map.height(2, 3)
            """);
    Path file =
        scenario(
            """
            fps: 1
            given:
              - {gob: 7, composite: a/body, pose: a/idle, health: 3}
              - grid: {x: 2, y: 3, tiles: a/grass, height: 22}
            end: 1s
            """);
    Run run =
        Run.of(
            "replay",
            file,
            "--client",
            SOUND,
            "--profile",
            profile,
            "--fields",
            "my.health,my.pose,my.height");
    assertThat(run.ok()).contains("\n1,1,3,a/idle,22\n");
  }
}
