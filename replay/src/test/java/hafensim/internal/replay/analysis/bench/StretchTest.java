package hafensim.internal.replay.analysis.bench;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StretchTest {
  @TempDir Path scratch;

  @Test
  void itEndsEarlyAndNeverHasMoreObjectsThanItsLimit() throws IOException {
    Path scenario =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            given:
              - {at: 500ms, gob: 1}
              - {gob: 2}
              - {gob: 3}
              - {at: 1.5s, gob: 2, remove: true}
              - {gob: 3, plume: 1}
              - {at: 2.5s, gob: 4}
            end: 9s
            """);
    Path log = scratch.resolve("a.hlog");
    Run.of("trim", scenario, "-o", log).ok();
    Stretch stretch = Stretch.of(log, 3 * Times.SECOND, 2);
    assertThat(stretch.objects()).isEqualTo(2);
    assertThat(Run.of("replay", stretch.file(), "--fps", "1", "--fields", "gobs.count").ok())
        .endsWith("count\n1,1,2\n2,2,1\n3,3,2\n");
  }
}
