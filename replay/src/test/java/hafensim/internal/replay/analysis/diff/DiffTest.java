package hafensim.internal.replay.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.view.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
  private static final List<Object> KILNS =
      List.of(Run.recording("kilns"), "--resources", Run.RESOURCES);

  @TempDir Path scratch;

  private Path trace(String name, String... options) {
    Run.of("replay", KILNS, "--every", "30", "-o", scratch.resolve(name), List.of(options)).ok();
    return scratch.resolve(name);
  }

  @Test
  void twoLogsShowTheFirstFrameItsInputsAndWhatCameBack() throws IOException {
    Path a = Files.writeString(scratch.resolve("a.rec"), "1 objd n 1 1\n2 objd n 2 1\n4 close\n");
    Path b = Files.writeString(scratch.resolve("b.rec"), "1 objd n 1 1\n3 objd n 2 1\n4 close\n");
    Run run = Run.of("diff", a, b, "--fps", "10");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll(" +", " "))
        .contains(
            "first differ in frame 20, at 2s",
            "gobs.count 2 1\n",
            "2 present true false\n",
            "in A:\n at 2s: gob 2 (frame 1)",
            "gobs.count 2s 10 -1 at 2s at 3s");
  }

  @Test
  void everyFormOfOneSessionAgrees() {
    Path csv = trace("a.csv");
    assertThat(Run.of("diff", csv, trace("a.jsonl")).ok())
        .startsWith("No difference in 180 frames");
    assertThat(Run.of("diff", csv, KILNS).ok())
        .startsWith("No difference in 180 frames of " + Schema.MODEL.fields().size() + " fields");
    Path clients = Run.FIXTURES.resolve("cases/fast-world/expected.csv");
    assertThat(Run.of("diff", Run.recording("fast-world"), clients).ok())
        .startsWith("No difference");
  }

  @Test
  void aFieldThatNeverComesBackIsToldSo() {
    Run run = Run.of("diff", trace("a.csv"), trace("b.csv", "--set", "clouds=off@10s"));
    assertThat(run.out().replaceAll(" +", " "))
        .contains("weather.drawn gfx/fx/clouds (none)", "weather.drawn 10s 161 - no");
  }

  @Test
  void aTraceThatStopsShortOrLacksARowDiffers() throws IOException {
    Path whole = trace("a.csv");
    List<String> lines = new ArrayList<>(Files.readAllLines(whole));
    Path cut = Files.write(scratch.resolve("cut.csv"), lines.subList(0, 100));
    assertThat(Run.of("diff", cut, KILNS).status()).isEqualTo(1);
    lines.remove(5);
    assertThat(Run.of("diff", whole, Files.write(cut, lines)).out())
        .contains("A has 1 frame that B lacks, from frame 150");
  }

  @Test
  void aTraceSavedAgainIsReadTheSameOrRefusedForItsCause() throws IOException {
    Path clean = trace("a.csv");
    String text = Files.readString(clean);
    Path saved = scratch.resolve("saved.csv");
    Files.writeString(
        saved, "\ufeff" + text.replace("false", "FALSE").replace("\n", "\r\n") + ",,,\r\n");
    Run.of("diff", clean, saved).ok();
    Files.writeString(saved, text.replace(',', ';'));
    assertThat(Run.of("diff", clean, saved).refused()).contains("semicolons");
    Files.writeString(saved, text.replace("\n30,0.5,", "\n30,\"0,5\","));
    assertThat(Run.of("diff", clean, saved).refused()).contains("line 2", "'0,5'");
  }
}
