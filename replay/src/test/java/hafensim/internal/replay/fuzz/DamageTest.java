package hafensim.internal.replay.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage that chance would seldom hit on. {@link DamageSubject} has the rest. */
class DamageTest {
  private final byte[] live = Files.readAllBytes(Run.FIXTURES.resolve("format-1/live.hlog"));
  private final int inChunkTwo = Chunks.ends(live).get(1) + 50;

  @TempDir Path scratch;

  DamageTest() throws IOException {}

  private Path log(byte[] bytes) throws IOException {
    return Files.write(scratch.resolve("a.hlog"), bytes);
  }

  private Path scenario(String check) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), "log: a.hlog\nexpect: [" + check + "]\n");
  }

  @Test
  void checkAndVerifyGoAsFarAsAnUnfinishedLog() throws IOException {
    Path log = log(Arrays.copyOf(live, inChunkTwo));
    assertThat(Run.of("verify", log).ok()).startsWith("exact as far as the log goes");
    assertThat(Run.of("check", scenario("{at: 1s, that: t > 0}")).ok())
        .contains("the log is unfinished");
    assertThat(Run.of("check", scenario("{at: 3s, that: t > 0}")).status()).isEqualTo(2);
  }

  @Test
  void sweepAndShrinkSayThatTheirLogIsUnfinished() throws IOException {
    log(Arrays.copyOf(live, inChunkTwo));
    assertThat(Run.of("sweep", scenario("{always: t >= 0}"), "--seeds=1").out())
        .contains("the log is unfinished");
    assertThat(Run.of("shrink", scenario("{never: t >= 0}"), "-o", scratch).err())
        .contains("the log is unfinished");
  }

  @Test
  void nothingPassesOnACorruptLogOrOnACopyOfIt() throws IOException {
    live[inChunkTwo] ^= 1;
    Path log = log(live);
    Path copy = scratch.resolve("copy.hlog");
    Run.of("import", log, "-o", copy).refused();
    assertThat(Run.of("verify", copy).refused()).contains("chunk 2 of the log is damaged");
    assertThat(Run.of("check", scenario("{at: 1s, that: t > 0}")).refused()).contains("damaged");
    assertThat(Run.of("shrink", scenario("{never: t >= 0}"), "-o", scratch).refused())
        .contains("damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "cat", "replay", "explain", "verify", "check"})
  void aNewerFormatIsNamed(String command) throws IOException {
    Path log = log(Chunks.frame(99, List.of(Chunks.of(Proto.Chunk.getDefaultInstance()))));
    assertThat(
            Run.of(command, command.equals("check") ? scenario("{always: t >= 0}") : log).refused())
        .contains("log format 99", "needs a newer hafensim");
  }
}
