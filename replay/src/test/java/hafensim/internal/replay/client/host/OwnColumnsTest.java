package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.junit.Client;
import hafensim.junit.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The columns that a profile's {@code objects:} adds, in each command. */
class OwnColumnsTest {
  @TempDir Path scratch;
  private Path profile;
  private List<Object> client;

  @BeforeEach
  void writesTheProfile() throws IOException {
    profile =
        Files.writeString(
            scratch.resolve("ours.yaml"),
            """
            objects:
              my.overlays: gob.ols.size()
              my.name: gob.attr.get(haven.Drawable).rres.name
              my.dark: haven.Knobs.brighten(glob.lightamb)
            """);
    client = List.of("--client", StandInBuild.SOUND, "--profile", profile);
  }

  private Path scenario(String rest) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        """
        fps: 1
        given:
          - {at: 0s, gob: 7, drawable: gfx/terobjs/kiln}
          - {at: 0s, gob: 8, move: {x: 1, y: 1}}
          - {at: 1.5s, gob: 7, plume: 1}
          - {at: 2.5s, light: {amb: "#102030", dif: "#102030", spc: "#102030", ang: 1, elev: 1}}
        end: 3s
        resources: %s
        """
                .formatted(Run.RESOURCES)
            + rest);
  }

  @Test
  void stateAndTracesHaveThem() throws IOException {
    assertThat(
            Run.of(
                    "state",
                    scenario(""),
                    client,
                    "--at",
                    "2s",
                    "--table",
                    "gobs",
                    "--format",
                    "csv")
                .ok()
                .lines())
        .satisfiesExactly(
            header -> assertThat(header).endsWith(",swayY,my.overlays,my.name,my.dark"),
            kiln -> assertThat(kiln).startsWith("7,").endsWith(",1,gfx/terobjs/kiln,"),
            bare -> assertThat(bare).startsWith("8,").endsWith(",0,,"));
    Path trace = scratch.resolve("trace.csv");
    Run.of(
            "replay",
            scenario(""),
            client,
            "--fields",
            "gob(7).my.overlays,gob(9).my.name",
            "-o",
            trace)
        .ok();
    assertThat(trace)
        .hasContent("frame,t,gob(7).my.overlays,gob(9).my.name\n1,1,0,\n2,2,1,\n3,3,1,\n");
    assertThat(Run.of("diff", trace, scenario(""), client).ok())
        .startsWith("No difference in 3 frames of 2 fields");
  }

  @Test
  void checksAndGoldensReadThem() throws IOException {
    Path file =
        scenario(
            """
            expect:
              - always: gob(7).my.name == gob(7).resource and absent(gob(8).my.name)
              - {at: end, that: 'gob(7).my.dark == "#102030"'}
            golden: {fields: [gob(7).my.dark, gob(7).my.overlays], tolerance: {gob(7).my.overlays: 1}}
            """);
    Run.of("check", file, client, "--update").ok();
    Run planted =
        Run.of(
            "check", file, "--client", StandInBuild.with("black", scratch), "--profile", profile);
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out())
        .contains("gob(7).my.dark = #000000ff", "gob(7).my.dark differs", "1 check passed");
    assertThat(Playback.of(file).client(Client.of(StandInBuild.SOUND).profile(profile)).at("2s"))
        .holds("gob(7).my.overlays == 1");
  }

  @Test
  void diffSeesAColumnChangeWhenNothingElseOfTheObjectDoes() throws IOException {
    Run planted =
        Run.of("diff", scenario(""), client, "--against", StandInBuild.with("black", scratch));
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out())
        .containsPattern("8 +my.dark +#102030ff +#000000ff")
        .contains("in frame 3");
    assertThat(Run.of("diff", scenario(""), client, "--against", "model").ok())
        .contains("my.overlays, my.name, my.dark of each object (only A has that)");
  }

  @Test
  void aColumnThatIsNotThereIsRefusedByName() throws IOException {
    for (String rest :
        List.of("expect: {never: gob(7).my.drak}", "golden: {fields: gob(7).my.drak}")) {
      assertThat(Run.of("check", scenario(rest), client).err())
          .contains("a.yaml:9:", "did you mean my.dark?");
      assertThat(Run.of("check", scenario(rest)).err())
          .contains("a.yaml:9:", "my.drak is a client's own column");
    }
    assertThat(Run.of("replay", scenario(""), client, "--fields", "my.dark").refused())
        .contains("write gob(ID).my.dark");
    assertThat(Run.of("replay", scenario(""), client, "--fields", "position(7).my.dark").refused())
        .contains("only to the table gobs");
  }
}
