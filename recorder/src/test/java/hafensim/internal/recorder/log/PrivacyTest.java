package hafensim.internal.recorder.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  @ParameterizedTest
  @ValueSource(strings = {"paginae/wound/", "gfx/invobjs/", "gfx/hud/", "ui/tt/", "dyn/", "new/"})
  void aNameFromOutsideTheWorldIsLeftOut(String folder) throws IOException {
    byte[] recording = ("0.1 rmsg 6 \\01\\00" + folder + "PRIVATE\\00\\01\\00\n").getBytes(UTF_8);

    assertThat(inflatedLog(recording)).doesNotContain("PRIVATE");
    assertThat(Samples.read(recording).ending().leftOut().count(LeftOut.Part.NAME)).isEqualTo(1);
  }

  @Test
  void suchANameIsKeptOnceTheWorldUsesIt() {
    String recording =
        """
        1 rmsg 6 \\01\\00sfx/early\\00\\01\\00
        2 objd n 7 1 2:\\01\\00 12:\\03\\00\\00\\00\\02\\00
        3 rmsg 6 \\02\\00sfx/late\\00\\01\\00
        """;

    assertThat(Samples.read(recording.getBytes(UTF_8)).events())
        .map(event -> event.nanos() / Times.SECOND + " " + event.input().getClass().getSimpleName())
        .containsExactly(
            "2 ResourceName",
            "2 ResourceArrival",
            "2 ObjectDelta",
            "3 ResourceName",
            "3 ResourceArrival");
  }

  /** A string, bytes, a unique id, a resource by name, and strings in a list and in a map. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\02PRIVATE\\00",
        "\\0e\\07PRIVATE",
        "\\0dPRIVATE!",
        "\\22ui/PRIVATE\\00\\01\\00",
        "\\08\\02PRIVATE\\00\\00",
        "\\20\\02PRIVATE\\00\\02PRIVATE\\00\\00"
      })
  void aWeatherKeepsOnlyItsQuantitiesAndTypes(String argument) {
    List<Value> kept = weatherArguments(argument);

    assertThat(kept).isEqualTo(weatherArguments(argument.replace("PRIVATE", "ANOTHER"))).hasSize(2);
    assertThat(kept.get(0).tag().code()).isEqualTo(Integer.parseInt(argument.substring(1, 3), 16));
    assertThat(kept.get(1)).isEqualTo(new Value.Scalar(Tag.UINT8, 9));
  }

  private static List<Value> weatherArguments(String first) {
    String line = "1 rmsg 4 \\00wth\\00\\04\\01\\08" + first + "\\04\\09\\00\\00\n";
    Input input = Samples.read(line.getBytes(UTF_8)).events().get(0).input();
    return ((Input.WeatherChange) input).pairs().get(0).arguments();
  }

  private static String inflatedLog(byte[] recording) throws IOException {
    return new String(Samples.gunzip(Samples.hlog(Samples.read(recording))), ISO_8859_1);
  }

  @Test
  void aPoseKeepsOnlyItsResourcesAndShortStates() throws IOException {
    String recording =
        """
        0.1 rmsg 6 \\01\\00gfx/borka/idle\\00\\01\\00
        0.1 rmsg 6 \\02\\00gfx/borka/PRIVATE-hat\\00\\01\\00
        0.2 objd n 1 1 16:\\02\\01\\01\\80\\05SHORT\\01\\80\\08PRIVATE!\\ff\\ffPRIVATE 14:\\02PRIVATE
        0.3 objd n 1 2 18:\\00\\00\\02\\00\\ff 16:PRIVATE
        """;
    Samples.Whole read = Samples.read(recording.getBytes(UTF_8));
    List<Event> kept = new ArrayList<>();
    Edit filter = PrivacyFilter.forLog(ObjectState.SHORT_ONLY);
    read.events().forEach(event -> filter.pass(event, kept::add));
    byte[] log =
        Samples.gunzip(Samples.hlog(new Samples.Whole(read.header(), kept, read.ending())));
    assertThat(new String(log, ISO_8859_1))
        .contains("gfx/borka/idle", "SHORT")
        .doesNotContain("PRIVATE");
  }
}
