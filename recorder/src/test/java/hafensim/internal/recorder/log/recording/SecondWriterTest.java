package hafensim.internal.recorder.log.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.Samples;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two writers on one file, each opened as the client opens its recording. */
class SecondWriterTest {
  @TempDir Path scratch;

  /** The second opens the file when the first has written {@code before} lines. */
  private byte[] written(int before, int first, int second, boolean secondIsLast)
      throws IOException {
    Path file = scratch.resolve("session.rec");
    Writer one = Files.newBufferedWriter(file);
    play(one, 0, before, "hello");
    Writer two = Files.newBufferedWriter(file);
    for (boolean isSecond : List.of(!secondIsLast, secondIsLast)) {
      try (Writer out = isSecond ? two : one) {
        play(out, isSecond ? 0 : before, isSecond ? second : first, isSecond ? "hi" : "hello");
        out.write(isSecond && second == 0 ? "" : (isSecond ? second : first) + ".000000 close\n");
      }
    }
    return Files.readAllBytes(file);
  }

  private static void play(Writer out, int from, int to, String chat) throws IOException {
    for (int i = from; i < to; i++) {
      out.write(i + ".000000 rmsg 1 " + chat + "\n");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, 3000, 50, true",
    "2000, 3000, 50, true",
    "2000, 3000, 50, false",
    "2000, 3000, 0, false",
    "2000, 3000, 2500, true",
    "2000, 3000, 2500, false",
    "1000, 3000, 5000, false",
    "60000, 61000, 0, false"
  })
  void theErrorNamesTheSecondSession(int before, int first, int second, boolean secondIsLast)
      throws IOException {
    byte[] file = written(before, first, second, secondIsLast);

    assertThatThrownBy(() -> Samples.read(file))
        .hasMessageContaining("two sessions wrote this file")
        .message()
        .doesNotContain("mail");
  }

  @Test
  void soDoesTheWarningWhenBadLinesAreSkipped() throws IOException {
    Logs.Options skipping = new Logs.Options(List.of(), false, true);

    assertThat(Samples.read(written(2000, 3000, 50, true), skipping).ending().losses())
        .anyMatch(loss -> loss.why().contains("two sessions wrote this file"));
  }

  @Test
  void otherDamageIsNotPutDownToOne() {
    for (String text :
        List.of("1 rmsg 1\nwrapped\n2 close\n", "tar" + "\0".repeat(500) + "\nx\n")) {
      assertThatThrownBy(() -> Samples.read(text.getBytes(UTF_8)))
          .message()
          .doesNotContain("two sessions");
    }
  }
}
