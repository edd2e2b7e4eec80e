package hafensim.internal.recorder.log.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.Samples;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingReaderTest {
  private final byte[] clean = Samples.recording("calm");
  private final String text = new String(clean, UTF_8);
  private final Samples.Whole expected = Samples.read(clean);

  RecordingReaderTest() throws IOException {}

  private static Samples.Whole read(String text) {
    return Samples.read(text.getBytes(UTF_8));
  }

  @Test
  void lineEndsDoNotMatter() {
    assertThat(read(text.replace("\n", "\r\n"))).isEqualTo(expected);
    assertThat(read(text.replace("\n", "\r"))).isEqualTo(expected);
    assertThat(read(text.strip())).isEqualTo(expected);
  }

  @Test
  void commentsBlankLinesAndSpacesDoNotMatter() {
    assertThat(
            read(
                "# from Åsa\n\n"
                    + text.replace("\n", " \t\n  # note\n\n  ").replace(" objd ", "\tobjd  ")))
        .isEqualTo(expected);
  }

  @Test
  void aByteOrderMarkSaysTheEncoding() {
    for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      assertThat(Samples.read(("\ufeff" + text).getBytes(charset))).isEqualTo(expected);
    }
  }

  @Test
  void gzipIsUnwrapped() throws IOException {
    assertThat(Samples.read(Samples.gzip(clean))).isEqualTo(expected);
    assertThat(Samples.read(Samples.gzip(Samples.gzip(clean)))).isEqualTo(expected);
  }

  /** Formats every number again as the client would in that locale. */
  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "ru-RU", "ar-EG", "fa-IR", "mr-IN", "th-TH-u-nu-thai"})
  void numbersMayBeInAnyLocale(String tag) {
    Locale locale = Locale.forLanguageTag(tag);
    StringBuilder local = new StringBuilder();
    for (String line : text.lines().toList()) {
      String[] words = line.split(" ", -1);
      local.append(String.format(locale, "%4.6f", Double.parseDouble(words[0])));
      for (int i = 1; i < words.length; i++) {
        Matcher number = Pattern.compile("[0-9]+").matcher(words[i]);
        boolean numeric =
            (words[1].equals("objd") || (words[1].equals("rmsg") && i == 2)) && number.lookingAt();
        local
            .append(' ')
            .append(
                numeric
                    ? String.format(locale, "%d", Long.parseLong(number.group()))
                        + words[i].substring(number.end())
                    : words[i]);
      }
      local.append('\n');
    }
    assertThat(local.toString()).isNotEqualTo(text);
    assertThat(read(local.toString())).isEqualTo(expected);
  }

  @Test
  void withNoCloseTheSessionEndsAtItsLastLineEvenIfThatIsLeftOut() {
    assertThat(read("1.0 rmsg 4 \\00tm\\00\\04\\01\\00\n2.5 rmsg 1 chat\n").ending())
        .isEqualTo(
            new Ending(2_500_000_000L, false, LeftOut.of(LeftOut.Part.MESSAGE, 1), List.of()));
  }

  @Property(seed = "7")
  void aCutGivesTheWholeLinesBeforeItAndSaysSo(
      @ForAll @IntRange(min = 100, max = 18_800) int length) {
    String cut = text.substring(0, length);
    Samples.Whole log = read(cut);
    assertThat(log.events()).isEqualTo(read(cut.substring(0, cut.lastIndexOf('\n') + 1)).events());
    assertThat(log.ending().losses()).hasSize(cut.endsWith("\n") ? 0 : 1);
  }

  @Test
  void aCutLineThatAnEditorHasEndedIsStillCut() {
    assertThat(read("1 rmsg 1\n2 objd i 5 5 5 1:\\0\n").ending().losses())
        .singleElement()
        .extracting(Gap::kind)
        .isEqualTo(Gap.Kind.CUT_SHORT);
  }

  @Test
  void aCutGzipGivesWhatItHasAndSaysSo() throws IOException {
    byte[] packed = Samples.gzip(clean);
    Samples.Whole log = Samples.read(Arrays.copyOf(packed, packed.length * 3 / 4));
    assertThat(log.events())
        .isNotEmpty()
        .isEqualTo(expected.events().subList(0, log.events().size()));
    assertThat(log.ending().losses())
        .singleElement()
        .extracting(Gap::why)
        .asString()
        .contains("gzip");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hello|expected the time",
        "2 mesg 4|rmsg, objd, map or close",
        "0.5 rmsg 1|time is before",
        "2 rmsg 1 a 3 rmsg 1 b|the end of the line",
        "2 rmsg 1 \\x|two hex digits",
        "2 rmsg 1 it’s|printable ASCII",
        "2 rmsg 4 \\01tm\\00\\00|value 1 of tm should be a number",
        "2 objd q 1 1|flags",
        "2 objd i 1 1 2:ab|a space after the INITFRAME",
        "2 objd n 1 99999999999|32 bits",
        "2 objd n 1 1 1:abc|attribute 1 is malformed",
        "1000000000 close|limit of 30 days"
      })
  void aBadLineInTheMiddleIsAnErrorOrIsCounted(String line, String why) {
    byte[] file = ("1 rmsg 1\n" + line + "\n3 objd n 1 1\n").getBytes(UTF_8);
    assertThatThrownBy(() -> Samples.read(file))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("file, line 2")
        .hasMessageContaining(why);
    Samples.Whole log =
        Samples.read(file, new Logs.Options(Samples.RESOURCES.resources(), false, true));
    assertThat(log.events()).hasSize(1);
    assertThat(log.ending().losses())
        .singleElement()
        .extracting(Gap::why)
        .asString()
        .contains("1 bad line", "line 2");
  }

  @Test
  void twoSessionsInOneFileAreRefused() {
    assertThatThrownBy(() -> read(text + text)).hasMessageContaining("after close");
  }

  @Test
  void otherFilesAreNamedForWhatTheyAre() {
    assertThatThrownBy(() -> read("")).hasMessageContaining("has no messages");
    assertThatThrownBy(() -> read("PK\3\4....")).hasMessageContaining("zip archive");
    assertThatThrownBy(() -> read("frame,t\n1,0.1\n")).hasMessageContaining("does not start like");
    assertThatThrownBy(() -> read("1 rmsg 1 " + "a".repeat(1_000_000)))
        .hasMessageContaining("limit of 1000000");
  }

  @Property(seed = "8", tries = 500)
  void aChangedByteIsReadOrRefusedWithItsLine(
      @ForAll @IntRange(max = 18_800) int at, @ForAll byte value) {
    byte[] changed = clean.clone();
    changed[at] = value;
    try {
      assertThat(Samples.read(changed).ending().closed()).isTrue();
    } catch (BadInput e) {
      assertThat(e).hasMessageContaining("line ");
    }
  }
}
