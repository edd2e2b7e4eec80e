package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The weather and the map, where a client's own code takes the place of ours. */
class TheirCodeTest {
  @TempDir Path scratch;

  private void snow(String file, int version, String checks) throws IOException {
    Files.writeString(
        scratch.resolve(file),
        "fps: 2\nend: 3s\ngiven: {at: 1s, resource: {name: gfx/fx/snow, version: "
            + version
            + "}, wth: {snow: [4]}}\nexpect: "
            + checks);
  }

  @Test
  void aForksOwnSnowRunsOnlyForItsVersion() throws IOException {
    String count = "[{at: end, that: snow.spawned == 8 and snow.flakes == 8}, ";
    String flake =
        "{at: end, that: 'particle(\"flake\", 2).age == 1.5 and particle(\"flake\", 2).z == ";
    snow("theirs.yaml", 77, count + flake + "123'}]");
    snow("ours.yaml", 2, count + flake + "350'}]");
    assertThat(Run.of("check", scratch, "--client", StandInBuild.SOUND).ok())
        .containsPattern("ours +\\S*ours.yaml")
        .contains("2 checks passed on the client's code, 2 on our stand-ins, 0 skipped, 0 failed");
  }

  @Test
  void aClientThatDropsAGridTooManyIsCaught() throws IOException {
    Path scenario = Run.ROOT.resolve("scenarios/map/dropped-grids.yaml");
    Run run = Run.of("check", scenario, "--client", StandInBuild.with("map", scratch));
    assertThat(run.out())
        .contains("map.grids = 1", "2 checks passed on the client's code", "1 failed");
  }
}
