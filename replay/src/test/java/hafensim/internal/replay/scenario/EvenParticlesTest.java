package hafensim.internal.replay.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The game's rain and snow draw at random, so the library can only bound them. The model and our
 * stand-ins give the expected values exactly.
 */
class EvenParticlesTest {
  private static final String EXACT =
      """
      fps: 100
      given: {at: 1s, wth: {rain: [1000, 80, 0, -300, 10, 0, 100], snow: [200, 500, 500, 0]}}
      end: 2s
      expect:
        - {at: 1.01s, that: rain.drops == 1500 - 10 and rain.splashes == 4 * 10}
        - {at: 1.01s, that: 'abs(particle("drop", 745).age - 0.755) < 0.002'}
        - {at: 1.01s, that: 'particle("drop", 1489).age < 0.012 and absent(particle("drop", 1490))'}
        - {at: 2s, that: 'particle("flake", 0).vx == 0 and particle("flake", 0).vy == 0'}
      """;

  @TempDir Path scratch;

  private Path scenario() throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), EXACT);
  }

  @Test
  void theModelSpacesDropsEvenlyAndLetsFlakesFallStraight() throws IOException {
    assertThat(Run.of("check", scenario()).ok()).contains("4 checks passed, 0 failed");
  }

  @Test
  void soDoTheStandIns() throws IOException {
    assertThat(Run.of("check", scenario(), "--client", StandInBuild.SOUND).ok())
        .contains("4 on our stand-ins, 0 skipped, 0 failed");
  }
}
