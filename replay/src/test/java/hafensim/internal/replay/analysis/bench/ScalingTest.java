package hafensim.internal.replay.analysis.bench;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScalingTest {
  @TempDir Path scratch;

  private static String counts(Path log) {
    return Run.of("replay", log, "--fps", "1", "--fields", "gobs.count,plumes.count").ok();
  }

  private Path scaled(int laps, int copies) throws IOException {
    Path scenario =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            given: [{at: 500ms, gob: 1, plume: 1}, {gob: 2}, {at: 1.5s, gob: 2, remove: true}]
            end: 2.25s
            """);
    Path log = scratch.resolve("a.hlog");
    Run.of("trim", scenario, "-o", log).ok();
    Path scaled = scratch.resolve("scaled.hlog");
    WholeFile.write(scaled, List.of(), new Scaling(log, laps, copies)::write);
    return scaled;
  }

  @Test
  void eachLapHasTheSceneOfTheFirst() throws IOException {
    assertThat(counts(scaled(2, 1))).endsWith("count\n1,1,2,1\n2,2,1,1\n3,3,2,1\n4,4,1,1\n");
  }

  @Test
  void eachCopyAddsTheWholeScene() throws IOException {
    assertThat(counts(scaled(1, 10))).endsWith("count\n1,1,20,10\n2,2,10,10\n");
  }
}
