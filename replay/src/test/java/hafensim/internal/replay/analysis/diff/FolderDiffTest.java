package hafensim.internal.replay.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderDiffTest {
  @TempDir Path folder;
  @TempDir Path scratch;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private List<String> lines(Run run) {
    return run.out().replace(folder.toString().replace('\\', '/') + "/", "").lines().toList();
  }

  @Test
  void eachLogAndScenarioHasALineInOrderAndOtherFilesHaveNone() throws IOException {
    write("b/quiet.rec", "1 close\n");
    write("a.yaml", "given: [{at: 0s, tm: 5}]\nend: 2s\n");
    write("a.golden", "");
    write("hafensim-profile.yaml", "name: ours\n");
    Run run = Run.of("diff", folder, "--against", "model");
    run.ok();
    assertThat(lines(run))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("a.yaml: No difference in 120 frames"),
            line -> assertThat(line).startsWith("b/quiet.rec: No difference in 60 frames"),
            line -> assertThat(line).startsWith("2 files: 2 with no difference, 0 with a"));
  }

  @Test
  void aDifferenceIsShownUnderItsFileAndTheWorstStatusCounts() throws IOException {
    write("b.yaml", "given: [{at: 0s, light: {amb: '#804020'}}]\nend: 1s\n");
    write("c.rec", "1 close\n");
    List<Object> command =
        List.of(
            "diff",
            folder,
            "--client",
            StandInBuild.with("black", scratch),
            "--against",
            StandInBuild.SOUND);
    Run run = Run.of(command);
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
    assertThat(lines(run).get(0)).startsWith("b.yaml: They differ at ");
    assertThat(lines(run).get(1)).startsWith("  They first differ in frame ");
    assertThat(run.out()).contains("2 files: 1 with no difference, 1 with a difference or a crash");

    write("a.yaml", "gven: []\n");
    run = Run.of(command);
    assertThat(run.status()).isEqualTo(2);
    assertThat(lines(run).get(0)).startsWith("a.yaml: Cannot be compared: ").contains("gven");
    assertThat(run.out()).contains("1 with a difference or a crash, 1 with no answer.");
  }

  @Test
  void aMistakeThatConcernsEveryFileIsToldOnce() throws IOException {
    assertThat(Run.of("diff", folder, "--against", "model").refused()).contains("there is no log");
    write("a.rec", "1 close\n");
    assertThat(Run.of("diff", folder, "--against", "model", "--fields", "clokc.*").refused())
        .contains("clokc");
  }
}
