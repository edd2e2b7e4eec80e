package hafensim.internal.recorder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrivacyTest {
  @ParameterizedTest
  @ValueSource(strings = {"calm", "mixed-1", "mixed-2"})
  void noMarkerReachesALog(String name) throws IOException {
    byte[] recording = Samples.recording(name);
    assertThat(new String(recording, UTF_8)).contains("PRIVATE-");
    assertThat(inflatedLog(recording)).contains("gfx/fx/clouds").doesNotContain("PRIVATE");
  }

  @Test
  void onlyASwayAttributeKeepsItsBytes() throws IOException {
    String recording =
        """
        0.1 rmsg 6 \\01\\00lib/svaj\\00\\19\\00
        0.1 rmsg 6 \\02\\00ui/obj/buddy\\00\\01\\00
        0.2 objd n 1 1 20:\\01\\00\\04SWAY 20:\\02\\00\\07PRIVATE 20:\\03\\00\\07PRIVATE
        0.3 rmsg 6 \\03\\00ui/obj/name\\00\\01\\00
        """;
    assertThat(inflatedLog(recording.getBytes(UTF_8))).contains("SWAY").doesNotContain("PRIVATE");
  }

  @Test
  void valuesThatNoRuleReadsAreLeftOut() throws IOException {
    String recording =
        """
        0.1 rmsg 4 \\01new\\00\\02PRIVATE\\00\\00tm\\00\\04\\05\\02PRIVATE\\00\\00
        0.2 rmsg 99 PRIVATE
        0.3 objd n 1 1 99:PRIVATE
        """;
    assertThat(inflatedLog(recording.getBytes(UTF_8))).contains("new").doesNotContain("PRIVATE");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PRIVATE",
        "1 PRIVATE",
        "1 rmsg PRIVATE",
        "1 rmsg 1 a PRIVATE",
        "1 objd PRIVATE 1 1",
        "1 objd n 1 1 PRIVATE",
        "1 rmsg 4 \\01PRIVATE"
      })
  void anErrorDoesNotQuoteItsLine(String line) {
    assertThatThrownBy(() -> Samples.read(("0 rmsg 1\n" + line + "\n2 close\n").getBytes(UTF_8)))
        .hasMessageContaining("line 2")
        .message()
        .doesNotContain("PRIVATE");
  }

  private static String inflatedLog(byte[] recording) throws IOException {
    return new String(Samples.gunzip(Samples.hlog(Samples.read(recording))), ISO_8859_1);
  }
}
