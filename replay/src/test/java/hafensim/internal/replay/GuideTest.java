package hafensim.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuideTest {
  @TempDir Path scratch;

  @Test
  void itsCommandsRunInOrderAndPrintWhatItShows() throws IOException {
    String firstSection =
        Files.readString(Run.ROOT.resolve("docs/diagnosis.md")).split("\n## ", -1)[1];
    Matcher block = Pattern.compile("(?s)```(sh|text)\n(.*?)```").matcher(firstSection);
    List<Run> runs = new ArrayList<>();
    while (block.find()) {
      if (block.group(1).equals("sh")) {
        runs.add(
            Run.of(
                Stream.of(block.group(2).strip().split(" ", -1))
                    .skip(1)
                    .map(this::placed)
                    .toList()));
      } else {
        assertThat(runs.get(runs.size() - 1).out()).contains(block.group(2));
      }
    }

    assertThat(runs).extracting(Run::status).containsExactly(1, 0, 0, 1);
    assertThat(scratch.resolve("bug/report.html")).content().contains("plume-leak");
  }

  private Object placed(String word) {
    return word.startsWith("fixtures/")
        ? Run.ROOT.resolve(word)
        : word.startsWith("bug") ? scratch.resolve(word) : word;
  }
}
